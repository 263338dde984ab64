"""The invoice record."""

from dataclasses import dataclass


@dataclass
class Invoice:
    id: int
    number: str
    customer: str
    total: str


def validate_invoice(invoice):
    """Raises unless the invoice is valid."""
    if not invoice.number:
        raise ValueError("invalid invoice: number is missing")
    if not invoice.customer:
        raise ValueError("invalid invoice: customer is missing")
    if not invoice.total:
        raise ValueError("invalid invoice: total is missing")
