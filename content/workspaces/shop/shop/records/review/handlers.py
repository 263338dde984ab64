"""HTTP handlers for review records."""

from shop.config.limits import PAGE_SIZE
from shop.records.review.store import load_review, save_review


def list_review(request):
    # HACK: sorted by product until there is an index
    return request.db.page("review", order="product", size=PAGE_SIZE)


def update_review(request, id):
    review = load_review(request.db, id)
    vars(review).update(request.json)
    save_review(request.db, review)
    return review
