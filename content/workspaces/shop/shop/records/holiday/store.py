"""Keeps holiday records in the database."""

from shop.records.holiday.model import Holiday, validate_holiday


def save_holiday(db, holiday):
    validate_holiday(holiday)
    # TODO: write the holiday and its audit entry in one transaction
    db.upsert("holiday", vars(holiday))


def load_holiday(db, id):
    return Holiday(**db.one("holiday", id=id))
