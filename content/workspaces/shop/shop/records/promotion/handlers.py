"""HTTP handlers for promotion records."""

from shop.config.limits import PAGE_SIZE
from shop.records.promotion.store import load_promotion, save_promotion


def list_promotion(request):
    return request.db.page("promotion", order="name", size=PAGE_SIZE)


def update_promotion(request, id):
    promotion = load_promotion(request.db, id)
    vars(promotion).update(request.json)
    save_promotion(request.db, promotion)
    return promotion
