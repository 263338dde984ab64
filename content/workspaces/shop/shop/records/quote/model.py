"""The quote record."""

from dataclasses import dataclass


@dataclass
class Quote:
    id: int
    customer: str
    total: str
    expires: str


def validate_quote(quote):
    """Raises unless the quote is valid."""
    if not quote.customer:
        raise ValueError("invalid quote: customer is missing")
    if not quote.total:
        raise ValueError("invalid quote: total is missing")
    if not quote.expires:
        raise ValueError("invalid quote: expires is missing")
