"""Keeps colour records in the database."""

from shop.records.colour.model import Colour, validate_colour


def save_colour(db, colour):
    validate_colour(colour)
    db.upsert("colour", vars(colour))


def load_colour(db, id):
    return Colour(**db.one("colour", id=id))
