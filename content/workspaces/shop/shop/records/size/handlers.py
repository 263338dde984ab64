"""HTTP handlers for size records."""

from shop.config.limits import PAGE_SIZE
from shop.records.size.store import load_size, save_size


def list_size(request):
    return request.db.page("size", order="name", size=PAGE_SIZE)


def update_size(request, id):
    size = load_size(request.db, id)
    vars(size).update(request.json)
    save_size(request.db, size)
    return size
