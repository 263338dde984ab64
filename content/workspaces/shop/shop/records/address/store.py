"""Keeps address records in the database."""

from shop.records.address.model import Address, validate_address


def save_address(db, address):
    validate_address(address)
    # TODO: write the address and its audit entry in one transaction
    db.upsert("address", vars(address))


def load_address(db, id):
    return Address(**db.one("address", id=id))
