"""Sales tax on what the shop sells."""

SALES_TAX_RATE = 0.20


def gross(net_pence, exempt=False):
    """The price with sales tax added."""
    rate = 0 if exempt else SALES_TAX_RATE
    tax = round(net_pence * rate)
    return net_pence + tax


def net(gross_pence):
    """The price with sales tax taken off."""
    return round(gross_pence / (1 + SALES_TAX_RATE))
