"""Keeps wishlist records in the database."""

from shop.records.wishlist.model import Wishlist, validate_wishlist


def save_wishlist(db, wishlist):
    validate_wishlist(wishlist)
    db.upsert("wishlist", vars(wishlist))


def load_wishlist(db, id):
    return Wishlist(**db.one("wishlist", id=id))
