"""Checks that a single argument fits the C++ type that will hold it. The engine checks what it means."""

import numbers
import operator
import secrets
from collections.abc import Callable, Iterable
from enum import StrEnum
from itertools import islice
from typing import Any, SupportsFloat, SupportsIndex, TypeAlias, TypeVar

import numpy as np

from gridpuzzle import _core
from gridpuzzle._errors import Error

Seed: TypeAlias = SupportsIndex | None
Timeout: TypeAlias = SupportsFloat | None
Stop: TypeAlias = Callable[[], bool] | None

T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)

MAX_INT = 2**31 - 1
MAX_COUNT = 2**63 - 1
MAX_SEED = 2**64 - 1


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def shown(value: object) -> str:
    """A value for a message, cut short."""
    if isinstance(value, int) and value.bit_length() > 128:
        return f"a number of {value.bit_length()} bits"
    text = printable(repr(value.item() if isinstance(value, np.generic) else value))
    return text if len(text) <= 50 else text[:47] + "..."


def integer(name: str, value: Any, lowest: int = -MAX_INT, highest: int = MAX_INT) -> int:
    if isinstance(value, bool | np.bool_) or not hasattr(value, "__index__"):
        raise wrong_type(name, "an int", value)
    number = operator.index(value)
    if number < lowest:
        raise Error(f"{name} is {shown(number)}, but must be at least {lowest}")
    if number > highest:
        raise Error(f"{name} is {shown(number)}, but must be at most {highest}")
    return number


def real(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise wrong_type(name, "a number", value)
    try:
        return float(value)
    except OverflowError:
        raise Error(f"{name} is {shown(value)}, which is too large") from None


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise wrong_type(name, "True or False", value)
    return bool(value)


def instance(name: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise wrong_type(name, f"a {kind.__module__}.{kind.__name__}", value)
    return value


def member(name: str, value: object, choices: type[Choice]) -> Choice:
    """A member of the enum, or its lower-case name."""
    if not isinstance(value, str):
        raise wrong_type(name, f"a {choices.__name__} or its name", value)
    try:
        return choices(value)
    except ValueError:
        raise Error(f"{name} is {shown(value)}, but must be one of {', '.join(choices)}") from None


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    try:
        value.encode()
    except UnicodeEncodeError as error:
        raise Error(f"{name} holds {value[error.start]!r}, which is not a character") from None
    return str(value)


def at_most(name: str, items: Iterable[T], most: int) -> list[T]:
    """Reads no further than the limit, since the items may be endless."""
    found = list(islice(items, most + 1))
    if len(found) > most:
        raise Error(f"{name} is too long: the limit is {most} items")
    return found


def seed_or_fresh(seed: object) -> int:
    return secrets.randbits(64) if seed is None else integer("seed", seed, 0, MAX_SEED)


def timeout_seconds(timeout: object) -> float | None:
    if timeout is None:
        return None
    seconds = real("timeout", timeout)
    if not seconds >= 0:
        raise Error(f"timeout is {seconds}, but must be 0 or more seconds")
    return seconds


def printable(words: str) -> str:
    """One line that cannot control a terminal."""
    return _core.printable(words.encode(errors="backslashreplace"))
