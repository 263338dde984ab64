"""The product record."""

from dataclasses import dataclass


@dataclass
class Product:
    id: int
    name: str
    sku: str
    price: str


def validate_product(product):
    """Raises unless the product is valid."""
    if not product.name:
        raise ValueError("invalid product: name is missing")
    if not product.sku:
        raise ValueError("invalid product: sku is missing")
    if not product.price:
        raise ValueError("invalid product: price is missing")
