"""Keeps carrier records in the database."""

from shop.records.carrier.model import Carrier, validate_carrier


def save_carrier(db, carrier):
    validate_carrier(carrier)
    db.upsert("carrier", vars(carrier))


def load_carrier(db, id):
    return Carrier(**db.one("carrier", id=id))
