"""The campaign record."""

from dataclasses import dataclass


@dataclass
class Campaign:
    id: int
    name: str
    channel: str
    budget: str


def validate_campaign(campaign):
    """Raises unless the campaign is valid."""
    if not campaign.name:
        raise ValueError("invalid campaign: name is missing")
    if not campaign.channel:
        raise ValueError("invalid campaign: channel is missing")
    if not campaign.budget:
        raise ValueError("invalid campaign: budget is missing")
