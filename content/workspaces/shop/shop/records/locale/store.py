"""Keeps locale records in the database."""

from shop.records.locale.model import Locale, validate_locale


def save_locale(db, locale):
    validate_locale(locale)
    # TODO: write the locale and its audit entry in one transaction
    db.upsert("locale", vars(locale))


def load_locale(db, id):
    # FIXME: a missing locale should be a 404
    return Locale(**db.one("locale", id=id))
