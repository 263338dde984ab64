"""HTTP handlers for delivery records."""

from shop.config.limits import PAGE_SIZE
from shop.records.delivery.store import load_delivery, save_delivery


def list_delivery(request):
    return request.db.page("delivery", order="parcel", size=PAGE_SIZE)


def update_delivery(request, id):
    delivery = load_delivery(request.db, id)
    vars(delivery).update(request.json)
    save_delivery(request.db, delivery)
    return delivery
