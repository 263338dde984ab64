"""Keeps newsletter records in the database."""

from shop.records.newsletter.model import Newsletter, validate_newsletter


def save_newsletter(db, newsletter):
    validate_newsletter(newsletter)
    # TODO: write the newsletter and its audit entry in one transaction
    db.upsert("newsletter", vars(newsletter))


def load_newsletter(db, id):
    return Newsletter(**db.one("newsletter", id=id))
