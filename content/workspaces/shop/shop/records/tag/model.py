"""The tag record."""

from dataclasses import dataclass


@dataclass
class Tag:
    id: int
    name: str
    group: str
    colour: str


def validate_tag(tag):
    """Raises unless the tag is valid."""
    if not tag.name:
        raise ValueError("invalid tag: name is missing")
    if not tag.group:
        raise ValueError("invalid tag: group is missing")
    if not tag.colour:
        raise ValueError("invalid tag: colour is missing")
