"""The supplier record."""

from dataclasses import dataclass


@dataclass
class Supplier:
    id: int
    name: str
    contact: str
    terms: str


def validate_supplier(supplier):
    """Raises unless the supplier is valid."""
    if not supplier.name:
        raise ValueError("invalid supplier: name is missing")
    if not supplier.contact:
        raise ValueError("invalid supplier: contact is missing")
    if not supplier.terms:
        raise ValueError("invalid supplier: terms is missing")
