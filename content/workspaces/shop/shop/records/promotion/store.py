"""Keeps promotion records in the database."""

from shop.records.promotion.model import Promotion, validate_promotion


def save_promotion(db, promotion):
    validate_promotion(promotion)
    db.upsert("promotion", vars(promotion))


def load_promotion(db, id):
    return Promotion(**db.one("promotion", id=id))
