"""The department record."""

from dataclasses import dataclass


@dataclass
class Department:
    id: int
    name: str
    manager: str
    floor: str


def validate_department(department):
    """Raises unless the department is valid."""
    if not department.name:
        raise ValueError("invalid department: name is missing")
    if not department.manager:
        raise ValueError("invalid department: manager is missing")
    if not department.floor:
        raise ValueError("invalid department: floor is missing")
