"""HTTP handlers for label records."""

from shop.config.limits import PAGE_SIZE
from shop.records.label.store import load_label, save_label


def list_label(request):
    return request.db.page("label", order="parcel", size=PAGE_SIZE)


def update_label(request, id):
    label = load_label(request.db, id)
    vars(label).update(request.json)
    save_label(request.db, label)
    return label
