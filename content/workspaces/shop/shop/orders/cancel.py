"""Lets a customer cancel an order that has not been packed."""

from shop.orders.policy import GRACE


def cancel_order(order, now):
    """A customer may cancel only for a while after placing the order."""
    if now - order.placed_at > GRACE:
        raise PermissionError("It is too late to cancel this order")
    order.status = "cancelled"
    for line in order.lines:
        line.release_stock()
    return order
