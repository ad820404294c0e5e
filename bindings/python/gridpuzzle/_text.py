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
    """`cells` holds 0 for empty, -1 for a wall and kinds from 1; `labels[kind]` is the text's own name for a kind."""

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

    `empty` and `wall` name further marks: one, or a list of them. With `exact`, whatever could be a row or a
    tile is one. `encoding` is that of bytes. `shape` is `(rows, cols)`, for a grid that is on one line or has blank
    padding.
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
    """`read_grid` for a path or an open file."""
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
    """Every grid of a file that holds one or more, each with its own labels. The options are those of `read_grid`."""
    return _labeled_grids(read_text(path, encoding), Reader(empty, wall, exact, None, shape, _core.EVERY_GRID))


def _labeled_grids(text: str | bytes, reader: Reader) -> list[LabeledGrid]:
    return [LabeledGrid(grid.cells, grid.labels) for grid in reader.tiles(reader.split(text))]
