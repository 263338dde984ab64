"""Keeps parcel records in the database."""

from shop.records.parcel.model import Parcel, validate_parcel


def save_parcel(db, parcel):
    validate_parcel(parcel)
    db.upsert("parcel", vars(parcel))


def load_parcel(db, id):
    # FIXME: a missing parcel should be a 404
    return Parcel(**db.one("parcel", id=id))
