"""The delivery record."""

from dataclasses import dataclass


@dataclass
class Delivery:
    id: int
    parcel: str
    slot: str
    driver: str


def validate_delivery(delivery):
    """Raises unless the delivery is valid."""
    if not delivery.parcel:
        raise ValueError("invalid delivery: parcel is missing")
    if not delivery.slot:
        raise ValueError("invalid delivery: slot is missing")
    if not delivery.driver:
        raise ValueError("invalid delivery: driver is missing")
