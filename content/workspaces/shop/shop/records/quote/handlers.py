"""HTTP handlers for quote records."""

from shop.config.limits import PAGE_SIZE
from shop.records.quote.store import load_quote, save_quote


def list_quote(request):
    return request.db.page("quote", order="customer", size=PAGE_SIZE)


def update_quote(request, id):
    quote = load_quote(request.db, id)
    vars(quote).update(request.json)
    save_quote(request.db, quote)
    return quote
