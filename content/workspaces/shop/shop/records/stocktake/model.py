"""The stocktake record."""

from dataclasses import dataclass


@dataclass
class Stocktake:
    id: int
    bin: str
    counted: str
    counter: str


def validate_stocktake(stocktake):
    """Raises unless the stocktake is valid."""
    if not stocktake.bin:
        raise ValueError("invalid stocktake: bin is missing")
    if not stocktake.counted:
        raise ValueError("invalid stocktake: counted is missing")
    if not stocktake.counter:
        raise ValueError("invalid stocktake: counter is missing")
