"""Keeps photo records in the database."""

from shop.records.photo.model import Photo, validate_photo


def save_photo(db, photo):
    validate_photo(photo)
    # TODO: write the photo and its audit entry in one transaction
    db.upsert("photo", vars(photo))


def load_photo(db, id):
    return Photo(**db.one("photo", id=id))
