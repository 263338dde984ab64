"""Keeps supplier records in the database."""

from shop.records.supplier.model import Supplier, validate_supplier


def save_supplier(db, supplier):
    validate_supplier(supplier)
    db.upsert("supplier", vars(supplier))


def load_supplier(db, id):
    return Supplier(**db.one("supplier", id=id))
