"""The label record."""

from dataclasses import dataclass


@dataclass
class Label:
    id: int
    parcel: str
    format: str
    barcode: str


def validate_label(label):
    """Raises unless the label is valid."""
    if not label.parcel:
        raise ValueError("invalid label: parcel is missing")
    if not label.format:
        raise ValueError("invalid label: format is missing")
    if not label.barcode:
        raise ValueError("invalid label: barcode is missing")
