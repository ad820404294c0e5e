"""Opening a pickle whose state is a format version and its parts."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gridpuzzle._arguments import shown
from gridpuzzle._errors import ParseError


@contextmanager
def unpickled(state: tuple[Any, ...], newest: int) -> Iterator[tuple[int, tuple[Any, ...]]]:
    """Gives the format version and the parts after it. Whatever is wrong with those parts becomes a ParseError."""
    try:
        if state[0] not in range(1, newest + 1):
            raise ParseError(f"this pickle has format {shown(state[0])}, which needs a newer gridpuzzle")
        yield state[0], state[1:]
    except ParseError:
        raise
    except (AttributeError, LookupError, OverflowError, RuntimeError, TypeError, ValueError) as error:
        raise ParseError("this pickle is damaged") from error
