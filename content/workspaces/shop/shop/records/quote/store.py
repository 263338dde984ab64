"""Keeps quote records in the database."""

from shop.records.quote.model import Quote, validate_quote


def save_quote(db, quote):
    validate_quote(quote)
    # TODO: write the quote and its audit entry in one transaction
    db.upsert("quote", vars(quote))


def load_quote(db, id):
    return Quote(**db.one("quote", id=id))
