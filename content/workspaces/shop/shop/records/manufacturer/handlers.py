"""HTTP handlers for manufacturer records."""

from shop.config.limits import PAGE_SIZE
from shop.records.manufacturer.store import load_manufacturer, save_manufacturer


def list_manufacturer(request):
    return request.db.page("manufacturer", order="name", size=PAGE_SIZE)


def update_manufacturer(request, id):
    manufacturer = load_manufacturer(request.db, id)
    vars(manufacturer).update(request.json)
    save_manufacturer(request.db, manufacturer)
    return manufacturer
