"""The currency record."""

from dataclasses import dataclass


@dataclass
class Currency:
    id: int
    code: str
    symbol: str
    decimals: str


def validate_currency(currency):
    """Raises unless the currency is valid."""
    if not currency.code:
        raise ValueError("invalid currency: code is missing")
    if not currency.symbol:
        raise ValueError("invalid currency: symbol is missing")
    if not currency.decimals:
        raise ValueError("invalid currency: decimals is missing")
