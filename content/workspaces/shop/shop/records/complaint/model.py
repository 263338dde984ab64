"""The complaint record."""

from dataclasses import dataclass


@dataclass
class Complaint:
    id: int
    customer: str
    subject: str
    severity: str


def validate_complaint(complaint):
    """Raises unless the complaint is valid."""
    if not complaint.customer:
        raise ValueError("invalid complaint: customer is missing")
    if not complaint.subject:
        raise ValueError("invalid complaint: subject is missing")
    if not complaint.severity:
        raise ValueError("invalid complaint: severity is missing")
