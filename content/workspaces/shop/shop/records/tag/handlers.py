"""HTTP handlers for tag records."""

from shop.config.limits import PAGE_SIZE
from shop.records.tag.store import load_tag, save_tag


def list_tag(request):
    return request.db.page("tag", order="name", size=PAGE_SIZE)


def update_tag(request, id):
    tag = load_tag(request.db, id)
    vars(tag).update(request.json)
    save_tag(request.db, tag)
    return tag
