"""The collection record."""

from dataclasses import dataclass


@dataclass
class Collection:
    id: int
    name: str
    season: str
    curator: str


def validate_collection(collection):
    """Raises unless the collection is valid."""
    if not collection.name:
        raise ValueError("invalid collection: name is missing")
    if not collection.season:
        raise ValueError("invalid collection: season is missing")
    if not collection.curator:
        raise ValueError("invalid collection: curator is missing")
