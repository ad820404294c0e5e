"""Reads a grid of tiles from text, as people save it. docs/formats.md lists the forms."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import DTypeLike, NDArray

from gridpuzzle import _core
from gridpuzzle._arrays import Tiles
from gridpuzzle._reading.reader import Marks, Reader, Shape
from gridpuzzle._reading.source import Source, read_text
from gridpuzzle._values import HoldsArrays


class LabelsByKind(list[str]):
    """A grid's labels. Its type tells a picture that this list, unlike any other, starts with the empty cell's."""

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


@dataclass(frozen=True, eq=False)
class LabeledGrid(HoldsArrays):
    """A grid that was read from text. It serves wherever an array of cells does, and gives an `onet.Board` its labels.

    `cells` holds 0 for empty, -1 for a wall and kinds from 1. `labels[kind]` is the text's own name for a kind, as it
    was first written.
    """

    cells: Tiles
    labels: list[str]

    def __post_init__(self) -> None:
        vars(self).update(labels=LabelsByKind(self.labels))

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.__post_init__()

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return self.cells.astype(dtype or self.cells.dtype, copy=bool(copy))


def read_grid(
    text: str | bytes,
    *,
    empty: Marks = None,
    wall: Marks = None,
    exact: bool = False,
    encoding: str | None = None,
    shape: Shape = None,
) -> LabeledGrid:
    """Reads a table, nested lists or a Tiled map. Text that is not one grid, or has two readings, is a ParseError.

    The error names the line, counted from 1, and any option that settles it. Cells are separated by tabs, bars,
    semicolons, commas or spaces, or are one character each. Titles, headings and blank padding are skipped. Lists may
    be those of JSON, Python, C or NumPy.

    `.`, `-`, `_`, a blank cell, `null`, `None` and `NaN` are empty, and `#` and `*` are walls. Whole numbers alone keep
    their values, with 0 for empty and -1 for a wall. Any other labels are numbered from 1 in code point order.

    - `empty` and `wall` name further marks: one, or a list of them. Once an empty mark other than 0 is named, numbers
      are labels like any other, so name -1 as a wall to keep it one.
    - With `exact`, whatever could be a row or a tile is one.
    - `encoding` is that of bytes, by any name that Python knows. Without it they are UTF-8, or UTF-16 or UTF-32 with a
      byte-order mark, or else Windows-1252 if the cells have separators.
    - `shape` is `(rows, cols)`, for a grid that is on one line or has blank padding. It overrides a size in the text.

    The limits are 1 MiB of text, 1024 rows and columns, and 32767 kinds; with brackets, also 100,000 values and a depth
    of 64; and 2**20 cells in all layers of a Tiled map. docs/formats.md lists every form.
    """
    return _labeled_grids(text, Reader(empty, wall, exact, encoding, shape))[0]


def load_grid(
    path: Source,
    *,
    empty: Marks = None,
    wall: Marks = None,
    exact: bool = False,
    encoding: str | None = None,
    shape: Shape = None,
) -> LabeledGrid:
    """`read_grid` for a path or an open file, with its `empty`, `wall`, `exact`, `encoding` and `shape`.

    It reads no further than the limit of 1 MiB.
    """
    return read_grid(read_text(path, encoding), empty=empty, wall=wall, exact=exact, shape=shape)


def load_grids(
    path: Source,
    *,
    empty: Marks = None,
    wall: Marks = None,
    exact: bool = False,
    encoding: str | None = None,
    shape: Shape = None,
) -> list[LabeledGrid]:
    """Every grid of a path or an open file. `empty`, `wall`, `exact`, `encoding` and `shape` are as for `read_grid`.

    A new grid begins at a gap, a title or a size in a table, at each grid in lists, and at each visible layer of a
    Tiled map; or on each line, if the size is known. Each is read by itself, so a label's kind may differ between them.
    """
    return _labeled_grids(read_text(path, encoding), Reader(empty, wall, exact, None, shape, _core.EVERY_GRID))


def _labeled_grids(text: str | bytes, reader: Reader) -> list[LabeledGrid]:
    return [LabeledGrid(grid.cells, grid.labels) for grid in reader.tiles(reader.split(text))]
