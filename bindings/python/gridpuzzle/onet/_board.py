"""A position, and the links in it."""

from __future__ import annotations  # keeps ArrayLike short in help()

from collections.abc import Hashable, Iterable
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import wrong_type
from gridpuzzle._reading import Marks, Reader, Shape, Source, read_text, report
from gridpuzzle._text import LabeledGrid
from gridpuzzle._values import Cell, CellLike
from gridpuzzle.onet._labels import NO_WALL, kinds_of
from gridpuzzle.onet._level_files import margin_notes, read_board_grids
from gridpuzzle.onet._position import Position
from gridpuzzle.onet._rules import CLASSIC, Rules, rules_or_classic

EMPTY: int = _core.EMPTY
WALL: int = _core.WALL
MAX_SIDE: int = _core.MAX_SIDE


class Board(Position):
    """Tiles, walls and the rules that they are played by: 0 is empty, -1 a wall, and kinds run from 1.

    >>> board = Board([[1, 2, 2], [1, 3, 3]])
    >>> board.play((0, 0), (1, 0))
    >>> len(board.moves())
    2

    Or begin with `onet.generate(8, 10, 8).board`, `Board.parse(text)`, `Board.load(path)` or, for tiles of your own,
    `Board.from_labels(rows)`; `onet.solve(board)` says how to clear any of them.

    The cells are copied and kept as given, in mid-air too. Without `rules`, those of a given Board are kept.
    A cell off the board is an Error; negative indices do not count from the end.
    """

    def __init__(self, cells: ArrayLike | LabeledGrid | _core.AnyBoard, rules: Rules | None = None) -> None:
        """Copies the cells."""
        self._set_up(cells, rules)

    @classmethod
    def from_labels(
        cls,
        rows: Iterable[Iterable[Hashable]],
        rules: Rules | None = None,
        *,
        empty: Hashable = None,
        wall: Hashable = NO_WALL,
        groups: Iterable[Iterable[Hashable]] = (),
    ) -> Self:
        """A board of any hashable values, taken as they are; `to_labels` gives them back.

        Equal values match, and so do those of one of the `groups`. Only `empty` and `wall` are no tiles.
        """
        cells, labels = kinds_of(rows, empty, wall, groups)
        return cls(cells, rules)._with_labels(labels, np.arange(cells.size, dtype=np.int32).reshape(cells.shape))

    @classmethod
    def parse(
        cls,
        text: str | bytes,
        rules: Rules | None = None,
        *,
        empty: Marks = None,
        wall: Marks = None,
        exact: bool = False,
        encoding: str | None = None,
        shape: Shape = None,
    ) -> Self:
        """The board in any text that `gridpuzzle.read_grid` reads, with the same options."""
        grids, notes = read_board_grids(text, Reader(empty, wall, exact, encoding, shape))
        board = cls(grids[0].cells, rules)
        report([] if exact else notes + margin_notes(grids[0].cells, board.rules.gravity))
        return board

    @classmethod
    def load(
        cls,
        path: Source,
        rules: Rules | None = None,
        *,
        empty: Marks = None,
        wall: Marks = None,
        exact: bool = False,
        encoding: str | None = None,
        shape: Shape = None,
    ) -> Self:
        """`parse` for a path or an open file."""
        return cls.parse(read_text(path, encoding), rules, empty=empty, wall=wall, exact=exact, shape=shape)

    def __repr__(self) -> str:
        rules = "" if self.rules == CLASSIC else f", {self.rules!r}"
        return f"Board({self._grid().tolist()}{rules})"


def checked_board(board: object) -> Board:
    if not isinstance(board, Board):
        raise wrong_type("board", "an onet.Board", board)
    return board


def find_path(cells: ArrayLike, a: CellLike, b: CellLike, rules: Rules | None = None) -> list[Cell] | None:
    """The corners of the best link from `a` to `b` through cells that hold 0 or False, or None.

    Fewest turns come first, then the shortest. The values at the two ends are ignored, and the grid may have up to 4096
    rows and columns. Without `rules`, those of a given Board apply. An array is read where it lies, and only at the
    cells that the search reaches.
    """
    rules = cells.rules if isinstance(cells, Board) and rules is None else rules_or_classic(rules)
    grid = _arrays.numbers_in_place("cells", cells, _core.MAX_PATH_SIDE)
    return _core.find_path(grid != 0 if grid.dtype.kind == "O" else grid, a, b, rules)
