"""Keeps stocktake records in the database."""

from shop.records.stocktake.model import Stocktake, validate_stocktake


def save_stocktake(db, stocktake):
    validate_stocktake(stocktake)
    db.upsert("stocktake", vars(stocktake))


def load_stocktake(db, id):
    return Stocktake(**db.one("stocktake", id=id))
