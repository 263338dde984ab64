"""HTTP handlers for carrier records."""

from shop.config.limits import PAGE_SIZE
from shop.records.carrier.store import load_carrier, save_carrier


def list_carrier(request):
    return request.db.page("carrier", order="name", size=PAGE_SIZE)


def update_carrier(request, id):
    carrier = load_carrier(request.db, id)
    vars(carrier).update(request.json)
    save_carrier(request.db, carrier)
    return carrier
