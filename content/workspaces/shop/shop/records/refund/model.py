"""The refund record."""

from dataclasses import dataclass


@dataclass
class Refund:
    id: int
    invoice: str
    amount: str
    reason: str


def validate_refund(refund):
    """Raises unless the refund is valid."""
    if not refund.invoice:
        raise ValueError("invalid refund: invoice is missing")
    if not refund.amount:
        raise ValueError("invalid refund: amount is missing")
    if not refund.reason:
        raise ValueError("invalid refund: reason is missing")
