"""What a customer has chosen and not yet paid for."""

from shop.config.limits import MAX_BASKET_ITEMS


def add_to_basket(basket, product, quantity):
    # TODO: merge lines for the same product
    if sum(line.quantity for line in basket.lines) + quantity > MAX_BASKET_ITEMS:
        raise ValueError(f"A basket holds at most {MAX_BASKET_ITEMS} items")
    basket.lines.append(product.line(quantity))
    return basket
