"""HTTP handlers for currency records."""

from shop.config.limits import PAGE_SIZE
from shop.records.currency.store import load_currency, save_currency


def list_currency(request):
    return request.db.page("currency", order="code", size=PAGE_SIZE)


def update_currency(request, id):
    currency = load_currency(request.db, id)
    vars(currency).update(request.json)
    save_currency(request.db, currency)
    return currency
