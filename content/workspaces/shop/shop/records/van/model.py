"""The van record."""

from dataclasses import dataclass


@dataclass
class Van:
    id: int
    plate: str
    load: str
    depot: str


def validate_van(van):
    """Raises unless the van is valid."""
    if not van.plate:
        raise ValueError("invalid van: plate is missing")
    if not van.load:
        raise ValueError("invalid van: load is missing")
    if not van.depot:
        raise ValueError("invalid van: depot is missing")
