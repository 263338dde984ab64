"""Keeps invoice records in the database."""

from shop.records.invoice.model import Invoice, validate_invoice


def save_invoice(db, invoice):
    validate_invoice(invoice)
    db.upsert("invoice", vars(invoice))


def load_invoice(db, id):
    return Invoice(**db.one("invoice", id=id))
