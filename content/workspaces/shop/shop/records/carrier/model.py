"""The carrier record."""

from dataclasses import dataclass


@dataclass
class Carrier:
    id: int
    name: str
    service: str
    cutoff: str


def validate_carrier(carrier):
    """Raises unless the carrier is valid."""
    if not carrier.name:
        raise ValueError("invalid carrier: name is missing")
    if not carrier.service:
        raise ValueError("invalid carrier: service is missing")
    if not carrier.cutoff:
        raise ValueError("invalid carrier: cutoff is missing")
