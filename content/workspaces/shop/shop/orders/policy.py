"""Durations shared by the warehouse jobs."""

from datetime import timedelta

from shop.config.limits import HOLD_MINUTES

GRACE = timedelta(minutes=HOLD_MINUTES)
PICKING_ROUND = timedelta(hours=2)
