"""The pallet record."""

from dataclasses import dataclass


@dataclass
class Pallet:
    id: int
    weight: str
    height: str
    dock: str


def validate_pallet(pallet):
    """Raises unless the pallet is valid."""
    if not pallet.weight:
        raise ValueError("invalid pallet: weight is missing")
    if not pallet.height:
        raise ValueError("invalid pallet: height is missing")
    if not pallet.dock:
        raise ValueError("invalid pallet: dock is missing")
