"""The parcel record."""

from dataclasses import dataclass


@dataclass
class Parcel:
    id: int
    weight: str
    tracking: str
    carrier: str


def validate_parcel(parcel):
    """Raises unless the parcel is valid."""
    if not parcel.weight:
        raise ValueError("invalid parcel: weight is missing")
    if not parcel.tracking:
        raise ValueError("invalid parcel: tracking is missing")
    if not parcel.carrier:
        raise ValueError("invalid parcel: carrier is missing")
