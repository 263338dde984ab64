"""Keeps size records in the database."""

from shop.records.size.model import Size, validate_size


def save_size(db, size):
    validate_size(size)
    db.upsert("size", vars(size))


def load_size(db, id):
    return Size(**db.one("size", id=id))
