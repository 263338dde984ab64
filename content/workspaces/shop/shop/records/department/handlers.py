"""HTTP handlers for department records."""

from shop.config.limits import PAGE_SIZE
from shop.records.department.store import load_department, save_department


def list_department(request):
    return request.db.page("department", order="name", size=PAGE_SIZE)


def update_department(request, id):
    department = load_department(request.db, id)
    vars(department).update(request.json)
    save_department(request.db, department)
    return department
