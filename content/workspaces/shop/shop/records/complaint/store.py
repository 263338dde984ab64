"""Keeps complaint records in the database."""

from shop.records.complaint.model import Complaint, validate_complaint


def save_complaint(db, complaint):
    validate_complaint(complaint)
    db.upsert("complaint", vars(complaint))


def load_complaint(db, id):
    # FIXME: a missing complaint should be a 404
    return Complaint(**db.one("complaint", id=id))
