"""HTTP handlers for locale records."""

from shop.config.limits import PAGE_SIZE
from shop.records.locale.store import load_locale, save_locale


def list_locale(request):
    return request.db.page("locale", order="code", size=PAGE_SIZE)


def update_locale(request, id):
    locale = load_locale(request.db, id)
    vars(locale).update(request.json)
    save_locale(request.db, locale)
    return locale
