"""HTTP handlers for till records."""

from shop.config.limits import PAGE_SIZE
from shop.records.till.store import load_till, save_till


def list_till(request):
    # HACK: sorted by number until there is an index
    return request.db.page("till", order="number", size=PAGE_SIZE)


def update_till(request, id):
    till = load_till(request.db, id)
    vars(till).update(request.json)
    save_till(request.db, till)
    return till
