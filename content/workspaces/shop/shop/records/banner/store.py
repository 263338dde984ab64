"""Keeps banner records in the database."""

from shop.records.banner.model import Banner, validate_banner


def save_banner(db, banner):
    validate_banner(banner)
    db.upsert("banner", vars(banner))


def load_banner(db, id):
    # FIXME: a missing banner should be a 404
    return Banner(**db.one("banner", id=id))
