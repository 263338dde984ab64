"""The rota record."""

from dataclasses import dataclass


@dataclass
class Rota:
    id: int
    week: str
    department: str
    lead: str


def validate_rota(rota):
    """Raises unless the rota is valid."""
    if not rota.week:
        raise ValueError("invalid rota: week is missing")
    if not rota.department:
        raise ValueError("invalid rota: department is missing")
    if not rota.lead:
        raise ValueError("invalid rota: lead is missing")
