"""The bundle record."""

from dataclasses import dataclass


@dataclass
class Bundle:
    id: int
    name: str
    products: str
    price: str


def validate_bundle(bundle):
    """Raises unless the bundle is valid."""
    if not bundle.name:
        raise ValueError("invalid bundle: name is missing")
    if not bundle.products:
        raise ValueError("invalid bundle: products is missing")
    if not bundle.price:
        raise ValueError("invalid bundle: price is missing")
