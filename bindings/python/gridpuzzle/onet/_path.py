"""The link between two cells of any grid."""

from __future__ import annotations  # keeps ArrayLike short in help()

import numpy as np
from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._values import Cell, CellLike
from gridpuzzle.onet._board import EMPTY, WALL, Board, parts_of
from gridpuzzle.onet._mechanics import Mechanics
from gridpuzzle.onet._rules import Rules, rules_or_classic


def find_path(cells: ArrayLike, a: CellLike, b: CellLike, rules: Rules | None = None) -> list[Cell] | None:
    """The corners of the best link from `a` to `b` through cells that hold 0 or False, or None.

    Fewest turns come first, then the shortest. What lies at the two ends is ignored, and the grid may have up to 4096
    rows and columns. A given Board brings its rules, unless `rules` are given, and any ban on the link of one step.
    An array is read where it lies, and only at the cells that the search reaches.

    A fraction among those cells is an Error. A corner on the ring has the row or column -1, or one past the last.
    """
    if isinstance(cells, Board):
        return _on_board(cells, a, b, rules)
    rules = rules_or_classic(rules)
    grid = _arrays.numbers_in_place("cells", cells, _core.MAX_PATH_SIDE)
    return _core.find_path(grid != 0 if grid.dtype.kind == "O" else grid, a, b, rules)


def _on_board(board: Board, a: CellLike, b: CellLike, rules: Rules | None) -> list[Cell] | None:
    cells, rules, mechanics, _ = parts_of("cells", board, rules)
    link = _core.find_path(cells, a, b, rules)
    if link is None or mechanics.neighbours_match:
        return link
    # Only a board knows that mechanic, so the two ends become the one pair of a board of walls.
    walls = np.where(cells == EMPTY, EMPTY, WALL)
    walls[link[0]] = walls[link[-1]] = 1
    return Board(walls, rules, Mechanics(neighbours_match=False)).path(a, b)
