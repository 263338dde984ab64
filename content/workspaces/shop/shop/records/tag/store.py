"""Keeps tag records in the database."""

from shop.records.tag.model import Tag, validate_tag


def save_tag(db, tag):
    validate_tag(tag)
    db.upsert("tag", vars(tag))


def load_tag(db, id):
    # FIXME: a missing tag should be a 404
    return Tag(**db.one("tag", id=id))
