"""Takes a text through both stages, Python's and that of the headers, and reports their guesses."""

import inspect
import traceback
import warnings
from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import Any, NamedTuple, SupportsIndex, TypeAlias, TypeVar

from gridpuzzle import _core
from gridpuzzle._arguments import flag, integer, text, wrong_type
from gridpuzzle._errors import ParseError, ReadingNote
from gridpuzzle._reading import grids, tiled
from gridpuzzle._reading.pieces import Piece, StatedSize
from gridpuzzle._reading.source import composed, to_text

Marks: TypeAlias = str | SupportsIndex | Iterable[str | SupportsIndex] | None
Shape: TypeAlias = tuple[SupportsIndex, SupportsIndex] | None
T = TypeVar("T")

_MOST_NOTES = 10
READS_APART = "`load_grids` reads them apart, as --pick N does"


class Reader(NamedTuple):
    """The options of reading. `wanted` is the number of a grid, from 0, or THE_ONLY_GRID or EVERY_GRID."""

    empty: Marks = None
    wall: Marks = None
    exact: bool = False
    encoding: str | None = None
    shape: Shape = None
    wanted: int = _core.THE_ONLY_GRID

    def read(self, data: str | bytes, stage: Callable[..., tuple[T, list[str]]]) -> tuple[T, list[str]]:
        """The grids and the notes that `stage` gives, which is `_core.read_grids` or `_core.read_coins`."""
        marks = _marks("empty", self.empty), _marks("wall", self.wall)
        rows, cols = (0, 0) if self.shape is None else _shape(self.shape)
        pieces = split(to_text(data, self.encoding), StatedSize(1, rows, cols) if rows else None)
        try:
            found, notes = stage(pieces, *marks, flag("exact", self.exact), rows, cols, self.wanted)
        except ParseError as error:
            raise ParseError(_for_python(str(error))) from None
        return found, [*map(_for_python, notes)]


def split(table: str, size: StatedSize | None = None) -> list[Piece]:
    """The layers of a Tiled map, the grids that a text's brackets hold, or else the text as a plain table."""
    table = composed(table, 1)
    return tiled.layers_of(table) or grids.split(table, size)


def first_few(notes: list[str]) -> list[str]:
    more = len(notes) - _MOST_NOTES
    return notes if more <= 1 else [*notes[:_MOST_NOTES], f"and {more} more notes: `exact` turns every guess off"]


def report(notes: list[str]) -> None:
    """Warns at the line that called the package."""
    frames = (str(frame.f_globals.get("__name__")) for frame, _ in traceback.walk_stack(inspect.currentframe()))
    inside = sum(1 for _ in takewhile(lambda module: module.startswith("gridpuzzle."), frames))
    for note in first_few(notes):
        warnings.warn(note, ReadingNote, stacklevel=inside + 1)


def _for_python(message: str) -> str:
    return message.replace("`try_read_grids` reads them apart", READS_APART)


def _marks(name: str, marks: Marks) -> list[str]:
    if marks is None:
        return []
    several = [marks] if isinstance(marks, str | bytes) or not isinstance(marks, Iterable) else marks
    return [text(name, str(mark) if hasattr(mark, "__index__") else mark) for mark in several]


def _shape(shape: Any) -> tuple[int, int]:
    if not isinstance(shape, tuple | list) or len(shape) != 2:
        raise wrong_type("shape", "a pair (rows, cols)", shape)
    rows, cols = (integer("a side of shape", side, 1, _core.MAX_TEXT_SIDE) for side in shape)
    return rows, cols
