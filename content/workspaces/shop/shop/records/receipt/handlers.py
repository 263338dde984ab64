"""HTTP handlers for receipt records."""

from shop.config.limits import PAGE_SIZE
from shop.records.receipt.store import load_receipt, save_receipt


def list_receipt(request):
    return request.db.page("receipt", order="number", size=PAGE_SIZE)


def update_receipt(request, id):
    receipt = load_receipt(request.db, id)
    vars(receipt).update(request.json)
    save_receipt(request.db, receipt)
    return receipt
