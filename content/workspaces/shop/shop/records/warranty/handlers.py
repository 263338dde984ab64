"""HTTP handlers for warranty records."""

from shop.config.limits import PAGE_SIZE
from shop.records.warranty.store import load_warranty, save_warranty


def list_warranty(request):
    return request.db.page("warranty", order="product", size=PAGE_SIZE)


def update_warranty(request, id):
    warranty = load_warranty(request.db, id)
    vars(warranty).update(request.json)
    save_warranty(request.db, warranty)
    return warranty
