"""Keeps material records in the database."""

from shop.records.material.model import Material, validate_material


def save_material(db, material):
    validate_material(material)
    db.upsert("material", vars(material))


def load_material(db, id):
    return Material(**db.one("material", id=id))
