"""HTTP handlers for material records."""

from shop.config.limits import PAGE_SIZE
from shop.records.material.store import load_material, save_material


def list_material(request):
    return request.db.page("material", order="name", size=PAGE_SIZE)


def update_material(request, id):
    material = load_material(request.db, id)
    vars(material).update(request.json)
    save_material(request.db, material)
    return material
