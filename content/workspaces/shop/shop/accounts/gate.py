"""Protects customers' accounts at sign-in."""

from shop.config.limits import ATTEMPT_CEILING, LOCK_SECONDS


def cool_off(account, now):
    """Locks an account after too many failed attempts to sign in with the wrong secret."""
    if account.failures >= ATTEMPT_CEILING:
        account.locked_until = now + LOCK_SECONDS
    return account.locked_until > now
