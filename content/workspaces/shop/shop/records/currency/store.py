"""Keeps currency records in the database."""

from shop.records.currency.model import Currency, validate_currency


def save_currency(db, currency):
    validate_currency(currency)
    db.upsert("currency", vars(currency))


def load_currency(db, id):
    return Currency(**db.one("currency", id=id))
