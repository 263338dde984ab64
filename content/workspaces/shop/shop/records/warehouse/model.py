"""The warehouse record."""

from dataclasses import dataclass


@dataclass
class Warehouse:
    id: int
    name: str
    city: str
    docks: str


def validate_warehouse(warehouse):
    """Raises unless the warehouse is valid."""
    if not warehouse.name:
        raise ValueError("invalid warehouse: name is missing")
    if not warehouse.city:
        raise ValueError("invalid warehouse: city is missing")
    if not warehouse.docks:
        raise ValueError("invalid warehouse: docks is missing")
