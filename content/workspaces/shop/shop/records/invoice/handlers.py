"""HTTP handlers for invoice records."""

from shop.config.limits import PAGE_SIZE
from shop.records.invoice.store import load_invoice, save_invoice


def list_invoice(request):
    return request.db.page("invoice", order="number", size=PAGE_SIZE)


def update_invoice(request, id):
    invoice = load_invoice(request.db, id)
    vars(invoice).update(request.json)
    save_invoice(request.db, invoice)
    return invoice
