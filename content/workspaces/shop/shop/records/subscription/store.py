"""Keeps subscription records in the database."""

from shop.records.subscription.model import Subscription, validate_subscription


def save_subscription(db, subscription):
    validate_subscription(subscription)
    # TODO: write the subscription and its audit entry in one transaction
    db.upsert("subscription", vars(subscription))


def load_subscription(db, id):
    return Subscription(**db.one("subscription", id=id))
