"""Keeps delivery records in the database."""

from shop.records.delivery.model import Delivery, validate_delivery


def save_delivery(db, delivery):
    validate_delivery(delivery)
    # TODO: write the delivery and its audit entry in one transaction
    db.upsert("delivery", vars(delivery))


def load_delivery(db, id):
    return Delivery(**db.one("delivery", id=id))
