"""HTTP handlers for warehouse records."""

from shop.config.limits import PAGE_SIZE
from shop.records.warehouse.store import load_warehouse, save_warehouse


def list_warehouse(request):
    return request.db.page("warehouse", order="name", size=PAGE_SIZE)


def update_warehouse(request, id):
    warehouse = load_warehouse(request.db, id)
    vars(warehouse).update(request.json)
    save_warehouse(request.db, warehouse)
    return warehouse
