"""Keeps coupon records in the database."""

from shop.records.coupon.model import Coupon, validate_coupon


def save_coupon(db, coupon):
    validate_coupon(coupon)
    # TODO: write the coupon and its audit entry in one transaction
    db.upsert("coupon", vars(coupon))


def load_coupon(db, id):
    return Coupon(**db.one("coupon", id=id))
