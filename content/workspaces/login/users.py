_USERS = {}


def save(name, salt, password_hash):
    if name.lower() in _USERS:
        raise ValueError(f"{name} is taken")
    _USERS[name.lower()] = {"name": name, "salt": salt, "password_hash": password_hash}


def find(name):
    return _USERS.get(name.lower())
