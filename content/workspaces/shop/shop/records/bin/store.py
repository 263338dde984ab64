"""Keeps bin records in the database."""

from shop.records.bin.model import Bin, validate_bin


def save_bin(db, bin):
    validate_bin(bin)
    # TODO: write the bin and its audit entry in one transaction
    db.upsert("bin", vars(bin))


def load_bin(db, id):
    return Bin(**db.one("bin", id=id))
