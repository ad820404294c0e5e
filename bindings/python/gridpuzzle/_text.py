"""Reads a grid of tiles from text, as people save it. docs/formats.md lists the forms."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

from numpy.typing import DTypeLike, NDArray

from gridpuzzle import _core
from gridpuzzle._arguments import text as checked_text
from gridpuzzle._arrays import Tiles
from gridpuzzle._reading import Source, read_text, split
from gridpuzzle._values import HoldsArrays

Marks: TypeAlias = str | int | Iterable[str | int] | None


@dataclass(frozen=True, eq=False)
class LabeledGrid(HoldsArrays):
    """`cells` holds 0 for empty, -1 for a wall and kinds from 1; `labels[kind]` is the text's own name for a kind."""

    cells: Tiles
    labels: list[str]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return self.cells.astype(dtype or self.cells.dtype, copy=bool(copy))


def read_grid(text: str | bytes, *, empty: Marks = None, wall: Marks = None) -> LabeledGrid:
    """Reads a table or nested lists. `empty` and `wall` name further marks: one, or a list of them.

    Text that is not a grid, or could be read in two ways, is a ParseError that names the line.
    """
    return LabeledGrid(*_core.read_grid(split(text), _marks("empty", empty), _marks("wall", wall)))


def load_grid(path: Source, *, empty: Marks = None, wall: Marks = None) -> LabeledGrid:
    """`read_grid` for a path or an open file."""
    return read_grid(read_text(path), empty=empty, wall=wall)


def _marks(name: str, marks: Marks) -> list[str]:
    if marks is None:
        return []
    several = [marks] if isinstance(marks, str | bytes) or not isinstance(marks, Iterable) else marks
    return [checked_text(name, str(mark) if hasattr(mark, "__index__") else mark) for mark in several]
