"""Keeps department records in the database."""

from shop.records.department.model import Department, validate_department


def save_department(db, department):
    validate_department(department)
    db.upsert("department", vars(department))


def load_department(db, id):
    # FIXME: a missing department should be a 404
    return Department(**db.one("department", id=id))
