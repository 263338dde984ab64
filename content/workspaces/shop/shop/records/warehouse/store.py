"""Keeps warehouse records in the database."""

from shop.records.warehouse.model import Warehouse, validate_warehouse


def save_warehouse(db, warehouse):
    validate_warehouse(warehouse)
    # TODO: write the warehouse and its audit entry in one transaction
    db.upsert("warehouse", vars(warehouse))


def load_warehouse(db, id):
    return Warehouse(**db.one("warehouse", id=id))
