"""Keeps voucher records in the database."""

from shop.records.voucher.model import Voucher, validate_voucher


def save_voucher(db, voucher):
    validate_voucher(voucher)
    db.upsert("voucher", vars(voucher))


def load_voucher(db, id):
    return Voucher(**db.one("voucher", id=id))
