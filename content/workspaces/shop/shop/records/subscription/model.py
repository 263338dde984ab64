"""The subscription record."""

from dataclasses import dataclass


@dataclass
class Subscription:
    id: int
    customer: str
    plan: str
    renews: str


def validate_subscription(subscription):
    """Raises unless the subscription is valid."""
    if not subscription.customer:
        raise ValueError("invalid subscription: customer is missing")
    if not subscription.plan:
        raise ValueError("invalid subscription: plan is missing")
    if not subscription.renews:
        raise ValueError("invalid subscription: renews is missing")
