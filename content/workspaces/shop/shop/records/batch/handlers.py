"""HTTP handlers for batch records."""

from shop.config.limits import PAGE_SIZE
from shop.records.batch.store import load_batch, save_batch


def list_batch(request):
    # HACK: sorted by product until there is an index
    return request.db.page("batch", order="product", size=PAGE_SIZE)


def update_batch(request, id):
    batch = load_batch(request.db, id)
    vars(batch).update(request.json)
    save_batch(request.db, batch)
    return batch
