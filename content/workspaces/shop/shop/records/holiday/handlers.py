"""HTTP handlers for holiday records."""

from shop.config.limits import PAGE_SIZE
from shop.records.holiday.store import load_holiday, save_holiday


def list_holiday(request):
    # HACK: sorted by name until there is an index
    return request.db.page("holiday", order="name", size=PAGE_SIZE)


def update_holiday(request, id):
    holiday = load_holiday(request.db, id)
    vars(holiday).update(request.json)
    save_holiday(request.db, holiday)
    return holiday
