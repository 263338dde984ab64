"""HTTP handlers for category records."""

from shop.config.limits import PAGE_SIZE
from shop.records.category.store import load_category, save_category


def list_category(request):
    return request.db.page("category", order="name", size=PAGE_SIZE)


def update_category(request, id):
    category = load_category(request.db, id)
    vars(category).update(request.json)
    save_category(request.db, category)
    return category
