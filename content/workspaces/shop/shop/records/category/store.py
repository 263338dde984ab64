"""Keeps category records in the database."""

from shop.records.category.model import Category, validate_category


def save_category(db, category):
    validate_category(category)
    db.upsert("category", vars(category))


def load_category(db, id):
    return Category(**db.one("category", id=id))
