"""Keeps receipt records in the database."""

from shop.records.receipt.model import Receipt, validate_receipt


def save_receipt(db, receipt):
    validate_receipt(receipt)
    db.upsert("receipt", vars(receipt))


def load_receipt(db, id):
    # FIXME: a missing receipt should be a 404
    return Receipt(**db.one("receipt", id=id))
