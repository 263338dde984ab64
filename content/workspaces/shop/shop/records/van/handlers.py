"""HTTP handlers for van records."""

from shop.config.limits import PAGE_SIZE
from shop.records.van.store import load_van, save_van


def list_van(request):
    return request.db.page("van", order="plate", size=PAGE_SIZE)


def update_van(request, id):
    van = load_van(request.db, id)
    vars(van).update(request.json)
    save_van(request.db, van)
    return van
