"""HTTP handlers for voucher records."""

from shop.config.limits import PAGE_SIZE
from shop.records.voucher.store import load_voucher, save_voucher


def list_voucher(request):
    return request.db.page("voucher", order="code", size=PAGE_SIZE)


def update_voucher(request, id):
    voucher = load_voucher(request.db, id)
    vars(voucher).update(request.json)
    save_voucher(request.db, voucher)
    return voucher
