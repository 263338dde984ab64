"""The manufacturer record."""

from dataclasses import dataclass


@dataclass
class Manufacturer:
    id: int
    name: str
    country: str
    contact: str


def validate_manufacturer(manufacturer):
    """Raises unless the manufacturer is valid."""
    if not manufacturer.name:
        raise ValueError("invalid manufacturer: name is missing")
    if not manufacturer.country:
        raise ValueError("invalid manufacturer: country is missing")
    if not manufacturer.contact:
        raise ValueError("invalid manufacturer: contact is missing")
