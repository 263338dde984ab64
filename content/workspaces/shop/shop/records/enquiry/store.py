"""Keeps enquiry records in the database."""

from shop.records.enquiry.model import Enquiry, validate_enquiry


def save_enquiry(db, enquiry):
    validate_enquiry(enquiry)
    db.upsert("enquiry", vars(enquiry))


def load_enquiry(db, id):
    return Enquiry(**db.one("enquiry", id=id))
