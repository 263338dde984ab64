"""The warranty record."""

from dataclasses import dataclass


@dataclass
class Warranty:
    id: int
    product: str
    months: str
    terms: str


def validate_warranty(warranty):
    """Raises unless the warranty is valid."""
    if not warranty.product:
        raise ValueError("invalid warranty: product is missing")
    if not warranty.months:
        raise ValueError("invalid warranty: months is missing")
    if not warranty.terms:
        raise ValueError("invalid warranty: terms is missing")
