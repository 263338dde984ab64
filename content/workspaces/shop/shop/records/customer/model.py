"""The customer record."""

from dataclasses import dataclass


@dataclass
class Customer:
    id: int
    name: str
    email: str
    phone: str


def validate_customer(customer):
    """Raises unless the customer is valid."""
    if not customer.name:
        raise ValueError("invalid customer: name is missing")
    if not customer.email:
        raise ValueError("invalid customer: email is missing")
    if not customer.phone:
        raise ValueError("invalid customer: phone is missing")
