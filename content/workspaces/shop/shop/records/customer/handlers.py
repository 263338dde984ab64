"""HTTP handlers for customer records."""

from shop.config.limits import PAGE_SIZE
from shop.records.customer.store import load_customer, save_customer


def list_customer(request):
    return request.db.page("customer", order="name", size=PAGE_SIZE)


def update_customer(request, id):
    customer = load_customer(request.db, id)
    vars(customer).update(request.json)
    save_customer(request.db, customer)
    return customer
