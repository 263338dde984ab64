"""HTTP handlers for stocktake records."""

from shop.config.limits import PAGE_SIZE
from shop.records.stocktake.store import load_stocktake, save_stocktake


def list_stocktake(request):
    return request.db.page("stocktake", order="bin", size=PAGE_SIZE)


def update_stocktake(request, id):
    stocktake = load_stocktake(request.db, id)
    vars(stocktake).update(request.json)
    save_stocktake(request.db, stocktake)
    return stocktake
