"""HTTP handlers for collection records."""

from shop.config.limits import PAGE_SIZE
from shop.records.collection.store import load_collection, save_collection


def list_collection(request):
    return request.db.page("collection", order="name", size=PAGE_SIZE)


def update_collection(request, id):
    collection = load_collection(request.db, id)
    vars(collection).update(request.json)
    save_collection(request.db, collection)
    return collection
