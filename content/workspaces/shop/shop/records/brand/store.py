"""Keeps brand records in the database."""

from shop.records.brand.model import Brand, validate_brand


def save_brand(db, brand):
    validate_brand(brand)
    db.upsert("brand", vars(brand))


def load_brand(db, id):
    return Brand(**db.one("brand", id=id))
