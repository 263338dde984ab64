import hashlib
import secrets

ROUNDS = 600_000


def new_salt():
    return secrets.token_hex(16)


def hash_password(password, salt):
    digest = hashlib.pbkdf2_hmac("sha256", password.encode(), salt.encode(), ROUNDS)
    return digest.hex()
