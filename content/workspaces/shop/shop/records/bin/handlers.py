"""HTTP handlers for bin records."""

from shop.config.limits import PAGE_SIZE
from shop.records.bin.store import load_bin, save_bin


def list_bin(request):
    return request.db.page("bin", order="aisle", size=PAGE_SIZE)


def update_bin(request, id):
    bin = load_bin(request.db, id)
    vars(bin).update(request.json)
    save_bin(request.db, bin)
    return bin
