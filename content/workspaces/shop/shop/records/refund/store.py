"""Keeps refund records in the database."""

from shop.records.refund.model import Refund, validate_refund


def save_refund(db, refund):
    validate_refund(refund)
    db.upsert("refund", vars(refund))


def load_refund(db, id):
    return Refund(**db.one("refund", id=id))
