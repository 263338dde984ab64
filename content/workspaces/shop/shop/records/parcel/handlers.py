"""HTTP handlers for parcel records."""

from shop.config.limits import PAGE_SIZE
from shop.records.parcel.store import load_parcel, save_parcel


def list_parcel(request):
    # HACK: sorted by weight until there is an index
    return request.db.page("parcel", order="weight", size=PAGE_SIZE)


def update_parcel(request, id):
    parcel = load_parcel(request.db, id)
    vars(parcel).update(request.json)
    save_parcel(request.db, parcel)
    return parcel
