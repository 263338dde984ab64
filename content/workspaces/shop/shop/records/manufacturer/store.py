"""Keeps manufacturer records in the database."""

from shop.records.manufacturer.model import Manufacturer, validate_manufacturer


def save_manufacturer(db, manufacturer):
    validate_manufacturer(manufacturer)
    db.upsert("manufacturer", vars(manufacturer))


def load_manufacturer(db, id):
    return Manufacturer(**db.one("manufacturer", id=id))
