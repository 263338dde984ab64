"""Keeps label records in the database."""

from shop.records.label.model import Label, validate_label


def save_label(db, label):
    validate_label(label)
    db.upsert("label", vars(label))


def load_label(db, id):
    return Label(**db.one("label", id=id))
