"""HTTP handlers for region records."""

from shop.config.limits import PAGE_SIZE
from shop.records.region.store import load_region, save_region


def list_region(request):
    return request.db.page("region", order="name", size=PAGE_SIZE)


def update_region(request, id):
    region = load_region(request.db, id)
    vars(region).update(request.json)
    save_region(request.db, region)
    return region
