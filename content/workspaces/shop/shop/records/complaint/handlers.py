"""HTTP handlers for complaint records."""

from shop.config.limits import PAGE_SIZE
from shop.records.complaint.store import load_complaint, save_complaint


def list_complaint(request):
    return request.db.page("complaint", order="customer", size=PAGE_SIZE)


def update_complaint(request, id):
    complaint = load_complaint(request.db, id)
    vars(complaint).update(request.json)
    save_complaint(request.db, complaint)
    return complaint
