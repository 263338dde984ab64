"""The review record."""

from dataclasses import dataclass


@dataclass
class Review:
    id: int
    product: str
    stars: str
    text: str


def validate_review(review):
    """Raises unless the review is valid."""
    if not review.product:
        raise ValueError("invalid review: product is missing")
    if not review.stars:
        raise ValueError("invalid review: stars is missing")
    if not review.text:
        raise ValueError("invalid review: text is missing")
