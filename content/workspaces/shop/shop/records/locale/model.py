"""The locale record."""

from dataclasses import dataclass


@dataclass
class Locale:
    id: int
    code: str
    language: str
    region: str


def validate_locale(locale):
    """Raises unless the locale is valid."""
    if not locale.code:
        raise ValueError("invalid locale: code is missing")
    if not locale.language:
        raise ValueError("invalid locale: language is missing")
    if not locale.region:
        raise ValueError("invalid locale: region is missing")
