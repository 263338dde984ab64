"""Keeps collection records in the database."""

from shop.records.collection.model import Collection, validate_collection


def save_collection(db, collection):
    validate_collection(collection)
    # TODO: write the collection and its audit entry in one transaction
    db.upsert("collection", vars(collection))


def load_collection(db, id):
    return Collection(**db.one("collection", id=id))
