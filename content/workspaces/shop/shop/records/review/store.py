"""Keeps review records in the database."""

from shop.records.review.model import Review, validate_review


def save_review(db, review):
    validate_review(review)
    db.upsert("review", vars(review))


def load_review(db, id):
    return Review(**db.one("review", id=id))
