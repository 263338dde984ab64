"""The enquiry record."""

from dataclasses import dataclass


@dataclass
class Enquiry:
    id: int
    customer: str
    subject: str
    channel: str


def validate_enquiry(enquiry):
    """Raises unless the enquiry is valid."""
    if not enquiry.customer:
        raise ValueError("invalid enquiry: customer is missing")
    if not enquiry.subject:
        raise ValueError("invalid enquiry: subject is missing")
    if not enquiry.channel:
        raise ValueError("invalid enquiry: channel is missing")
