"""Takes a text through both stages, Python's and that of the headers."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

from gridpuzzle import _core
from gridpuzzle._arguments import flag, integer, text, wrong_type
from gridpuzzle._arrays import HIGHEST_KIND, Flags, Tiles
from gridpuzzle._errors import ParseError
from gridpuzzle._reading import grids, rules_line, tiled
from gridpuzzle._reading.pieces import Piece, StatedSize
from gridpuzzle._reading.source import composed, to_text

Marks: TypeAlias = str | SupportsIndex | Iterable[str | SupportsIndex] | None
Shape: TypeAlias = tuple[SupportsIndex, SupportsIndex] | None

READS_APART = "`load_grids` reads them apart, as --pick N does"


class Found(NamedTuple):
    """A grid, and all else that its text says of it."""

    cells: Tiles
    labels: list[str]
    drawn: Tiles  # which of the drawn marks each cell holds, from 1
    skipped: list[tuple[int, str]]  # lines and their words; line 0 is the first column
    is_sure: bool  # its format says what its marks mean
    piece: Piece


class Reader(NamedTuple):
    """The options of reading. `wanted` is the number of a grid, from 0, or THE_ONLY_GRID or EVERY_GRID."""

    empty: Marks = None
    wall: Marks = None
    exact: bool = False
    encoding: str | None = None
    shape: Shape = None
    wanted: int = _core.THE_ONLY_GRID

    def split(self, data: str | bytes) -> list[Piece]:
        """The layers of a Tiled map, the grids that a text's brackets hold, or else the text as a plain table."""
        _, rows, cols, _ = self._options()
        table, keys = rules_line.take(composed(to_text(data, self.encoding), 1))
        pieces = tiled.layers_of(table) or grids.split(table, StatedSize(1, rows, cols) if rows else None)
        return [piece._replace(keys=piece.keys or keys) for piece in pieces]

    def tiles(self, pieces: list[Piece], drawn: Sequence[str] = ()) -> list[Found]:
        """The `drawn` marks are read as walls."""
        # Once an empty mark is named, numbers are labels, of any size.
        empty = _marks("empty", self.empty) + ["."] * any(piece.highest > HIGHEST_KIND for piece in pieces)
        options = (empty, _marks("wall", self.wall), *self._options(), _marks("a mark", drawn))
        with _in_python_words():
            found = _core.read_grids([each[:4] for each in pieces], *options)
        return [Found(*grid[:5], pieces[grid[5]]) for grid in found]

    def coins(self, data: str | bytes) -> Flags:
        with _in_python_words():
            return _core.read_coins([each[:4] for each in self.split(data)], *self._options())

    def _options(self) -> tuple[bool, int, int, int]:
        return flag("exact", self.exact), *((0, 0) if self.shape is None else _shape(self.shape)), self.wanted


@contextmanager
def _in_python_words() -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        raise ParseError(str(error).replace("`try_read_grids` reads them apart", READS_APART)) from None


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
