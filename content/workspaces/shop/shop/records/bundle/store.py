"""Keeps bundle records in the database."""

from shop.records.bundle.model import Bundle, validate_bundle


def save_bundle(db, bundle):
    validate_bundle(bundle)
    db.upsert("bundle", vars(bundle))


def load_bundle(db, id):
    return Bundle(**db.one("bundle", id=id))
