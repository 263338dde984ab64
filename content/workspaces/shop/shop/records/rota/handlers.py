"""HTTP handlers for rota records."""

from shop.config.limits import PAGE_SIZE
from shop.records.rota.store import load_rota, save_rota


def list_rota(request):
    return request.db.page("rota", order="week", size=PAGE_SIZE)


def update_rota(request, id):
    rota = load_rota(request.db, id)
    vars(rota).update(request.json)
    save_rota(request.db, rota)
    return rota
