"""HTTP handlers for brand records."""

from shop.config.limits import PAGE_SIZE
from shop.records.brand.store import load_brand, save_brand


def list_brand(request):
    return request.db.page("brand", order="name", size=PAGE_SIZE)


def update_brand(request, id):
    brand = load_brand(request.db, id)
    vars(brand).update(request.json)
    save_brand(request.db, brand)
    return brand
