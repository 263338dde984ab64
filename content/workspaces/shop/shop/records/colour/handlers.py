"""HTTP handlers for colour records."""

from shop.config.limits import PAGE_SIZE
from shop.records.colour.store import load_colour, save_colour


def list_colour(request):
    # HACK: sorted by name until there is an index
    return request.db.page("colour", order="name", size=PAGE_SIZE)


def update_colour(request, id):
    colour = load_colour(request.db, id)
    vars(colour).update(request.json)
    save_colour(request.db, colour)
    return colour
