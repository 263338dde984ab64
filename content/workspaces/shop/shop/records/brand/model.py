"""The brand record."""

from dataclasses import dataclass


@dataclass
class Brand:
    id: int
    name: str
    country: str
    website: str


def validate_brand(brand):
    """Raises unless the brand is valid."""
    if not brand.name:
        raise ValueError("invalid brand: name is missing")
    if not brand.country:
        raise ValueError("invalid brand: country is missing")
    if not brand.website:
        raise ValueError("invalid brand: website is missing")
