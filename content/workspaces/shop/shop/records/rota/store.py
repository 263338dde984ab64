"""Keeps rota records in the database."""

from shop.records.rota.model import Rota, validate_rota


def save_rota(db, rota):
    validate_rota(rota)
    db.upsert("rota", vars(rota))


def load_rota(db, id):
    return Rota(**db.one("rota", id=id))
