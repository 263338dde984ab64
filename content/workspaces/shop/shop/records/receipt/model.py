"""The receipt record."""

from dataclasses import dataclass


@dataclass
class Receipt:
    id: int
    number: str
    till: str
    total: str


def validate_receipt(receipt):
    """Raises unless the receipt is valid."""
    if not receipt.number:
        raise ValueError("invalid receipt: number is missing")
    if not receipt.till:
        raise ValueError("invalid receipt: till is missing")
    if not receipt.total:
        raise ValueError("invalid receipt: total is missing")
