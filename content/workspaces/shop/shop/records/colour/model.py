"""The colour record."""

from dataclasses import dataclass


@dataclass
class Colour:
    id: int
    name: str
    hex: str
    family: str


def validate_colour(colour):
    """Raises unless the colour is valid."""
    if not colour.name:
        raise ValueError("invalid colour: name is missing")
    if not colour.hex:
        raise ValueError("invalid colour: hex is missing")
    if not colour.family:
        raise ValueError("invalid colour: family is missing")
