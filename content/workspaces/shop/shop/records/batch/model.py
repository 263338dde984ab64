"""The batch record."""

from dataclasses import dataclass


@dataclass
class Batch:
    id: int
    product: str
    made_on: str
    size: str


def validate_batch(batch):
    """Raises unless the batch is valid."""
    if not batch.product:
        raise ValueError("invalid batch: product is missing")
    if not batch.made_on:
        raise ValueError("invalid batch: made_on is missing")
    if not batch.size:
        raise ValueError("invalid batch: size is missing")
