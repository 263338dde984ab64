"""The material record."""

from dataclasses import dataclass


@dataclass
class Material:
    id: int
    name: str
    origin: str
    care: str


def validate_material(material):
    """Raises unless the material is valid."""
    if not material.name:
        raise ValueError("invalid material: name is missing")
    if not material.origin:
        raise ValueError("invalid material: origin is missing")
    if not material.care:
        raise ValueError("invalid material: care is missing")
