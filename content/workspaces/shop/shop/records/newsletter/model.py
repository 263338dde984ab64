"""The newsletter record."""

from dataclasses import dataclass


@dataclass
class Newsletter:
    id: int
    subject: str
    audience: str
    sent_on: str


def validate_newsletter(newsletter):
    """Raises unless the newsletter is valid."""
    if not newsletter.subject:
        raise ValueError("invalid newsletter: subject is missing")
    if not newsletter.audience:
        raise ValueError("invalid newsletter: audience is missing")
    if not newsletter.sent_on:
        raise ValueError("invalid newsletter: sent_on is missing")
