"""Keeps shift records in the database."""

from shop.records.shift.model import Shift, validate_shift


def save_shift(db, shift):
    validate_shift(shift)
    # TODO: write the shift and its audit entry in one transaction
    db.upsert("shift", vars(shift))


def load_shift(db, id):
    # FIXME: a missing shift should be a 404
    return Shift(**db.one("shift", id=id))
