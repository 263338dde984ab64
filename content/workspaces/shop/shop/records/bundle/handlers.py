"""HTTP handlers for bundle records."""

from shop.config.limits import PAGE_SIZE
from shop.records.bundle.store import load_bundle, save_bundle


def list_bundle(request):
    return request.db.page("bundle", order="name", size=PAGE_SIZE)


def update_bundle(request, id):
    bundle = load_bundle(request.db, id)
    vars(bundle).update(request.json)
    save_bundle(request.db, bundle)
    return bundle
