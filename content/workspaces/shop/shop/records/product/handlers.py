"""HTTP handlers for product records."""

from shop.config.limits import PAGE_SIZE
from shop.records.product.store import load_product, save_product


def list_product(request):
    return request.db.page("product", order="name", size=PAGE_SIZE)


def update_product(request, id):
    product = load_product(request.db, id)
    vars(product).update(request.json)
    save_product(request.db, product)
    return product
