"""The promotion record."""

from dataclasses import dataclass


@dataclass
class Promotion:
    id: int
    name: str
    starts: str
    ends: str


def validate_promotion(promotion):
    """Raises unless the promotion is valid."""
    if not promotion.name:
        raise ValueError("invalid promotion: name is missing")
    if not promotion.starts:
        raise ValueError("invalid promotion: starts is missing")
    if not promotion.ends:
        raise ValueError("invalid promotion: ends is missing")
