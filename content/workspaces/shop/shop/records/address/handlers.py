"""HTTP handlers for address records."""

from shop.config.limits import PAGE_SIZE
from shop.records.address.store import load_address, save_address


def list_address(request):
    return request.db.page("address", order="street", size=PAGE_SIZE)


def update_address(request, id):
    address = load_address(request.db, id)
    vars(address).update(request.json)
    save_address(request.db, address)
    return address
