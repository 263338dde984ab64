"""HTTP handlers for shift records."""

from shop.config.limits import PAGE_SIZE
from shop.records.shift.store import load_shift, save_shift


def list_shift(request):
    return request.db.page("shift", order="starts", size=PAGE_SIZE)


def update_shift(request, id):
    shift = load_shift(request.db, id)
    vars(shift).update(request.json)
    save_shift(request.db, shift)
    return shift
