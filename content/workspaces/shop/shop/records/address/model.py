"""The address record."""

from dataclasses import dataclass


@dataclass
class Address:
    id: int
    street: str
    city: str
    postcode: str


def validate_address(address):
    """Raises unless the address is valid."""
    if not address.street:
        raise ValueError("invalid address: street is missing")
    if not address.city:
        raise ValueError("invalid address: city is missing")
    if not address.postcode:
        raise ValueError("invalid address: postcode is missing")
