"""Keeps region records in the database."""

from shop.records.region.model import Region, validate_region


def save_region(db, region):
    validate_region(region)
    # TODO: write the region and its audit entry in one transaction
    db.upsert("region", vars(region))


def load_region(db, id):
    return Region(**db.one("region", id=id))
