"""HTTP handlers for wishlist records."""

from shop.config.limits import PAGE_SIZE
from shop.records.wishlist.store import load_wishlist, save_wishlist


def list_wishlist(request):
    return request.db.page("wishlist", order="customer", size=PAGE_SIZE)


def update_wishlist(request, id):
    wishlist = load_wishlist(request.db, id)
    vars(wishlist).update(request.json)
    save_wishlist(request.db, wishlist)
    return wishlist
