"""HTTP handlers for supplier records."""

from shop.config.limits import PAGE_SIZE
from shop.records.supplier.store import load_supplier, save_supplier


def list_supplier(request):
    return request.db.page("supplier", order="name", size=PAGE_SIZE)


def update_supplier(request, id):
    supplier = load_supplier(request.db, id)
    vars(supplier).update(request.json)
    save_supplier(request.db, supplier)
    return supplier
