"""The bin record."""

from dataclasses import dataclass


@dataclass
class Bin:
    id: int
    aisle: str
    shelf: str
    capacity: str


def validate_bin(bin):
    """Raises unless the bin is valid."""
    if not bin.aisle:
        raise ValueError("invalid bin: aisle is missing")
    if not bin.shelf:
        raise ValueError("invalid bin: shelf is missing")
    if not bin.capacity:
        raise ValueError("invalid bin: capacity is missing")
