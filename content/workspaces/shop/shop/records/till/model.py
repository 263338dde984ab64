"""The till record."""

from dataclasses import dataclass


@dataclass
class Till:
    id: int
    number: str
    shop: str
    float: str


def validate_till(till):
    """Raises unless the till is valid."""
    if not till.number:
        raise ValueError("invalid till: number is missing")
    if not till.shop:
        raise ValueError("invalid till: shop is missing")
    if not till.float:
        raise ValueError("invalid till: float is missing")
