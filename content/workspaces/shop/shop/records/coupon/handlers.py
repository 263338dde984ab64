"""HTTP handlers for coupon records."""

from shop.config.limits import PAGE_SIZE
from shop.records.coupon.store import load_coupon, save_coupon


def list_coupon(request):
    return request.db.page("coupon", order="code", size=PAGE_SIZE)


def update_coupon(request, id):
    coupon = load_coupon(request.db, id)
    vars(coupon).update(request.json)
    save_coupon(request.db, coupon)
    return coupon
