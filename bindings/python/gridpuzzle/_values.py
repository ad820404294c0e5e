"""What the package's value types have in common."""

import dataclasses
import sys
from typing import Any, Self, TypeAlias

import numpy as np

Cell: TypeAlias = tuple[int, int]


class HoldsArrays:
    """Equality for a dataclass with arrays among its fields, where `==` would compare cell by cell."""

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self) or not dataclasses.is_dataclass(self):
            return NotImplemented
        return all(_equal(getattr(self, field.name), getattr(other, field.name)) for field in dataclasses.fields(self))


class RemembersSeed:
    """Gives a dataclass a `seed` that is none of its fields, so that it compares, unpacks and unpickles as without."""

    seed: int | None = None

    def _from_seed(self, seed: int) -> Self:
        vars(self)["seed"] = seed
        return self


def _equal(a: Any, b: Any) -> bool:
    return np.array_equal(a, b) if isinstance(a, np.ndarray) or isinstance(b, np.ndarray) else bool(a == b)


def publish(package: str) -> None:
    """Names the package as the home of its public classes, so that no pickle or traceback names a private module."""
    module = sys.modules[package]
    for name in module.__all__:
        value = getattr(module, name)
        if isinstance(value, type) and value.__module__.startswith(f"{package}._"):
            value.__module__ = package
