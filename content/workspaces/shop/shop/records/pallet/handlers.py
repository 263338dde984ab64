"""HTTP handlers for pallet records."""

from shop.config.limits import PAGE_SIZE
from shop.records.pallet.store import load_pallet, save_pallet


def list_pallet(request):
    return request.db.page("pallet", order="weight", size=PAGE_SIZE)


def update_pallet(request, id):
    pallet = load_pallet(request.db, id)
    vars(pallet).update(request.json)
    save_pallet(request.db, pallet)
    return pallet
