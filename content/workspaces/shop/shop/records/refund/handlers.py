"""HTTP handlers for refund records."""

from shop.config.limits import PAGE_SIZE
from shop.records.refund.store import load_refund, save_refund


def list_refund(request):
    return request.db.page("refund", order="invoice", size=PAGE_SIZE)


def update_refund(request, id):
    refund = load_refund(request.db, id)
    vars(refund).update(request.json)
    save_refund(request.db, refund)
    return refund
