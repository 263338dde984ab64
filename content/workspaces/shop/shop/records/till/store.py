"""Keeps till records in the database."""

from shop.records.till.model import Till, validate_till


def save_till(db, till):
    validate_till(till)
    # TODO: write the till and its audit entry in one transaction
    db.upsert("till", vars(till))


def load_till(db, id):
    return Till(**db.one("till", id=id))
