"""HTTP handlers for subscription records."""

from shop.config.limits import PAGE_SIZE
from shop.records.subscription.store import load_subscription, save_subscription


def list_subscription(request):
    return request.db.page("subscription", order="customer", size=PAGE_SIZE)


def update_subscription(request, id):
    subscription = load_subscription(request.db, id)
    vars(subscription).update(request.json)
    save_subscription(request.db, subscription)
    return subscription
