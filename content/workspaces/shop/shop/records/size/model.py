"""The size record."""

from dataclasses import dataclass


@dataclass
class Size:
    id: int
    name: str
    chest: str
    waist: str


def validate_size(size):
    """Raises unless the size is valid."""
    if not size.name:
        raise ValueError("invalid size: name is missing")
    if not size.chest:
        raise ValueError("invalid size: chest is missing")
    if not size.waist:
        raise ValueError("invalid size: waist is missing")
