"""What the package's value types have in common."""

import dataclasses
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

Cell: TypeAlias = tuple[int, int]
CellLike: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]


if TYPE_CHECKING:

    class IntField:
        """A dataclass field that is read as an int, and may be given as any integer, such as NumPy's."""

        def __get__(self, instance: object, owner: type) -> int: ...
        def __set__(self, instance: object, value: SupportsIndex) -> None: ...

    class OptionalIntField:
        def __get__(self, instance: object, owner: type) -> int | None: ...
        def __set__(self, instance: object, value: SupportsIndex | None) -> None: ...

else:
    IntField, OptionalIntField = int, int | None


class HoldsArrays:
    """Equality for a dataclass with arrays among its fields, where `==` would compare cell by cell."""

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self) or not dataclasses.is_dataclass(self):
            return NotImplemented
        compared = (field.name for field in dataclasses.fields(self) if field.compare)
        return all(_equal(getattr(self, name), getattr(other, name)) for name in compared)


def _equal(a: Any, b: Any) -> bool:
    return np.array_equal(a, b) if isinstance(a, np.ndarray) or isinstance(b, np.ndarray) else bool(a == b)


def added_attributes(value: object, *own: str) -> dict[str, Any]:
    """What a subclass or a caller has put on an object, in its dict or in slots: all but the attributes `own`."""
    state: Any = object.__getstate__(value)
    in_dict, in_slots = state if isinstance(state, tuple) else (state, {})
    return {name: held for name, held in ((in_dict or {}) | in_slots).items() if name not in own}


def set_attributes(value: object, attributes: dict[str, Any]) -> None:
    for name, held in attributes.items():
        object.__setattr__(value, name, held)


def publish(package: str) -> None:
    """Names the package as the home of its public classes, so that no pickle or traceback names a private module."""
    module = sys.modules[package]
    for name in module.__all__:
        value = getattr(module, name)
        if isinstance(value, type) and value.__module__.startswith(f"{package}._"):
            value.__module__ = package
