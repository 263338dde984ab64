"""Keeps pallet records in the database."""

from shop.records.pallet.model import Pallet, validate_pallet


def save_pallet(db, pallet):
    validate_pallet(pallet)
    db.upsert("pallet", vars(pallet))


def load_pallet(db, id):
    return Pallet(**db.one("pallet", id=id))
