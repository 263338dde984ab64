"""HTTP handlers for banner records."""

from shop.config.limits import PAGE_SIZE
from shop.records.banner.store import load_banner, save_banner


def list_banner(request):
    return request.db.page("banner", order="headline", size=PAGE_SIZE)


def update_banner(request, id):
    banner = load_banner(request.db, id)
    vars(banner).update(request.json)
    save_banner(request.db, banner)
    return banner
