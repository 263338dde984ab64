"""The region record."""

from dataclasses import dataclass


@dataclass
class Region:
    id: int
    name: str
    code: str
    zone: str


def validate_region(region):
    """Raises unless the region is valid."""
    if not region.name:
        raise ValueError("invalid region: name is missing")
    if not region.code:
        raise ValueError("invalid region: code is missing")
    if not region.zone:
        raise ValueError("invalid region: zone is missing")
