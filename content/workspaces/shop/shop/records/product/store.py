"""Keeps product records in the database."""

from shop.records.product.model import Product, validate_product


def save_product(db, product):
    validate_product(product)
    db.upsert("product", vars(product))


def load_product(db, id):
    return Product(**db.one("product", id=id))
