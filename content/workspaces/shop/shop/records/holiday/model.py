"""The holiday record."""

from dataclasses import dataclass


@dataclass
class Holiday:
    id: int
    name: str
    day: str
    region: str


def validate_holiday(holiday):
    """Raises unless the holiday is valid."""
    if not holiday.name:
        raise ValueError("invalid holiday: name is missing")
    if not holiday.day:
        raise ValueError("invalid holiday: day is missing")
    if not holiday.region:
        raise ValueError("invalid holiday: region is missing")
