"""Keeps batch records in the database."""

from shop.records.batch.model import Batch, validate_batch


def save_batch(db, batch):
    validate_batch(batch)
    db.upsert("batch", vars(batch))


def load_batch(db, id):
    return Batch(**db.one("batch", id=id))
