"""The coupon record."""

from dataclasses import dataclass


@dataclass
class Coupon:
    id: int
    code: str
    amount: str
    expires: str


def validate_coupon(coupon):
    """Raises unless the coupon is valid."""
    if not coupon.code:
        raise ValueError("invalid coupon: code is missing")
    if not coupon.amount:
        raise ValueError("invalid coupon: amount is missing")
    if not coupon.expires:
        raise ValueError("invalid coupon: expires is missing")
