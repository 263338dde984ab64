"""The wishlist record."""

from dataclasses import dataclass


@dataclass
class Wishlist:
    id: int
    customer: str
    name: str
    products: str


def validate_wishlist(wishlist):
    """Raises unless the wishlist is valid."""
    if not wishlist.customer:
        raise ValueError("invalid wishlist: customer is missing")
    if not wishlist.name:
        raise ValueError("invalid wishlist: name is missing")
    if not wishlist.products:
        raise ValueError("invalid wishlist: products is missing")
