import users
from hashing import hash_password, new_salt


def register(name, password):
    salt = new_salt()
    users.save(name, salt, hash_password(password, salt))


def login(name, password):
    user = users.find(name)
    if user is None:
        return False
    return password == user["password_hash"]
