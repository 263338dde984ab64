"""The photo record."""

from dataclasses import dataclass


@dataclass
class Photo:
    id: int
    product: str
    path: str
    caption: str


def validate_photo(photo):
    """Raises unless the photo is valid."""
    if not photo.product:
        raise ValueError("invalid photo: product is missing")
    if not photo.path:
        raise ValueError("invalid photo: path is missing")
    if not photo.caption:
        raise ValueError("invalid photo: caption is missing")
