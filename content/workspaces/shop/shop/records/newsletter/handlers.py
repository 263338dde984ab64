"""HTTP handlers for newsletter records."""

from shop.config.limits import PAGE_SIZE
from shop.records.newsletter.store import load_newsletter, save_newsletter


def list_newsletter(request):
    return request.db.page("newsletter", order="subject", size=PAGE_SIZE)


def update_newsletter(request, id):
    newsletter = load_newsletter(request.db, id)
    vars(newsletter).update(request.json)
    save_newsletter(request.db, newsletter)
    return newsletter
