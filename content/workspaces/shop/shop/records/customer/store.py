"""Keeps customer records in the database."""

from shop.records.customer.model import Customer, validate_customer


def save_customer(db, customer):
    validate_customer(customer)
    db.upsert("customer", vars(customer))


def load_customer(db, id):
    return Customer(**db.one("customer", id=id))
