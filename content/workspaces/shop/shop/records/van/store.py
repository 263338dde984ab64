"""Keeps van records in the database."""

from shop.records.van.model import Van, validate_van


def save_van(db, van):
    validate_van(van)
    db.upsert("van", vars(van))


def load_van(db, id):
    return Van(**db.one("van", id=id))
