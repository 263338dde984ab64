"""Keeps warranty records in the database."""

from shop.records.warranty.model import Warranty, validate_warranty


def save_warranty(db, warranty):
    validate_warranty(warranty)
    db.upsert("warranty", vars(warranty))


def load_warranty(db, id):
    # FIXME: a missing warranty should be a 404
    return Warranty(**db.one("warranty", id=id))
