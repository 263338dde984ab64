"""Checks on payment cards, made before the bank is asked."""


def is_valid_card(number):
    """Whether a card number passes the Luhn checksum."""
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    doubled = [sum(divmod(2 * digit, 10)) for digit in digits[1::2]]
    return (sum(digits[::2]) + sum(doubled)) % 10 == 0
