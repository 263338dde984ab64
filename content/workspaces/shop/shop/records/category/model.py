"""The category record."""

from dataclasses import dataclass


@dataclass
class Category:
    id: int
    name: str
    parent: str
    position: str


def validate_category(category):
    """Raises unless the category is valid."""
    if not category.name:
        raise ValueError("invalid category: name is missing")
    if not category.parent:
        raise ValueError("invalid category: parent is missing")
    if not category.position:
        raise ValueError("invalid category: position is missing")
