"""The voucher record."""

from dataclasses import dataclass


@dataclass
class Voucher:
    id: int
    code: str
    balance: str
    holder: str


def validate_voucher(voucher):
    """Raises unless the voucher is valid."""
    if not voucher.code:
        raise ValueError("invalid voucher: code is missing")
    if not voucher.balance:
        raise ValueError("invalid voucher: balance is missing")
    if not voucher.holder:
        raise ValueError("invalid voucher: holder is missing")
