"""HTTP handlers for photo records."""

from shop.config.limits import PAGE_SIZE
from shop.records.photo.store import load_photo, save_photo


def list_photo(request):
    return request.db.page("photo", order="product", size=PAGE_SIZE)


def update_photo(request, id):
    photo = load_photo(request.db, id)
    vars(photo).update(request.json)
    save_photo(request.db, photo)
    return photo
