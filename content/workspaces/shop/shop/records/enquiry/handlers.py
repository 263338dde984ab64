"""HTTP handlers for enquiry records."""

from shop.config.limits import PAGE_SIZE
from shop.records.enquiry.store import load_enquiry, save_enquiry


def list_enquiry(request):
    return request.db.page("enquiry", order="customer", size=PAGE_SIZE)


def update_enquiry(request, id):
    enquiry = load_enquiry(request.db, id)
    vars(enquiry).update(request.json)
    save_enquiry(request.db, enquiry)
    return enquiry
