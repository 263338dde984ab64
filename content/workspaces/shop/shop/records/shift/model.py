"""The shift record."""

from dataclasses import dataclass


@dataclass
class Shift:
    id: int
    starts: str
    ends: str
    worker: str


def validate_shift(shift):
    """Raises unless the shift is valid."""
    if not shift.starts:
        raise ValueError("invalid shift: starts is missing")
    if not shift.ends:
        raise ValueError("invalid shift: ends is missing")
    if not shift.worker:
        raise ValueError("invalid shift: worker is missing")
