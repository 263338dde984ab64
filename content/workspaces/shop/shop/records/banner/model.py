"""The banner record."""

from dataclasses import dataclass


@dataclass
class Banner:
    id: int
    headline: str
    image: str
    position: str


def validate_banner(banner):
    """Raises unless the banner is valid."""
    if not banner.headline:
        raise ValueError("invalid banner: headline is missing")
    if not banner.image:
        raise ValueError("invalid banner: image is missing")
    if not banner.position:
        raise ValueError("invalid banner: position is missing")
