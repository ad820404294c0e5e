"""A position, and the links in it."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import integer, text, wrong_type
from gridpuzzle._errors import Error, ParseError
from gridpuzzle._reading import Source, read_text
from gridpuzzle._text import LabeledGrid, Marks, read_grid
from gridpuzzle._values import Cell
from gridpuzzle.onet._rules import CLASSIC, Move, Rules, rules_or_classic

EMPTY: int = _core.EMPTY
WALL: int = _core.WALL
MAX_SIDE: int = _core.MAX_SIDE


class Board(_core.Board):
    """Tiles, walls and the rules that they are played by: 0 is empty, -1 a wall, and kinds run from 1.

    The cells are copied and kept as given, in mid-air too. Without `rules`, those of a given Board are kept.
    A cell off the board is an Error; negative indices do not count from the end.
    """

    def __init__(self, cells: ArrayLike | _core.Board, rules: Rules | None = None) -> None:
        if isinstance(cells, _core.Board) and rules is None:
            super().__init__(cells)
        else:
            super().__init__(_arrays.tiles("cells", cells), rules_or_classic(rules))

    @classmethod
    def parse(cls, text: str | bytes, rules: Rules | None = None, *, empty: Marks = None, wall: Marks = None) -> Self:
        """The board in any text that `gridpuzzle.read_grid` reads."""
        return cls(read_board_grid(text, empty, wall).cells, rules)

    @classmethod
    def load(cls, path: Source, rules: Rules | None = None, *, empty: Marks = None, wall: Marks = None) -> Self:
        """`parse` for a path or an open file."""
        return cls.parse(read_text(path), rules, empty=empty, wall=wall)

    @property
    def rules(self) -> Rules:
        """The rules of every link and move on this board."""
        return Rules(**self._rules())

    @property
    def rows(self) -> int:
        """The number of rows."""
        return self._rows()

    @property
    def cols(self) -> int:
        """The number of columns."""
        return self._cols()

    @property
    def tiles_left(self) -> int:
        """The number of tiles on the board."""
        return self._tiles_left()

    @property
    def cleared(self) -> bool:
        """Whether no tile is left."""
        return self._cleared()

    @property
    def stuck(self) -> bool:
        """Whether tiles are left but no move is."""
        return self._stuck()

    def play_with_shifts(self, a: Cell, b: Cell) -> list[Move]:
        """Plays as `play` does, and returns each tile that fell as `(from, to)`, before any that lands on it."""
        return self._play_with_shifts(a, b)

    def copy(self) -> Self:
        """A board that changes independently of this one."""
        return type(self)(self)

    def to_numpy(self) -> NDArray[np.int16]:
        """A copy of the cells."""
        return self._grid()

    def draw(self, path: Iterable[Cell] | None = None) -> str:
        """The board for a terminal, numbered from 1, with a link such as `path` returns."""
        return self._draw([] if path is None else list(path))

    def to_svg(
        self, path: Iterable[Cell] | None = None, *, title: str = "", labels: Iterable[str] = (), cell_size: int = 40
    ) -> str:
        """A self-contained SVG image. `labels` name the kinds from 1 on, and `cell_size` is in pixels."""
        names = [text("a label", label) for label in labels]
        link = None if path is None else list(path)
        return self._svg(link, text("title", title), names, integer("cell_size", cell_size))

    def __getitem__(self, cell: Cell) -> int:
        return self._at(cell)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise Error("the cells of a Board can only be copied")
        return np.asarray(self._grid(), dtype)

    def __eq__(self, other: object) -> bool:
        return self._equals(other) if isinstance(other, Board) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._grid().tolist(), self.rules), vars(self) or None

    def __str__(self) -> str:
        """One row a line, which `parse` reads back."""
        return self._text()

    def __repr__(self) -> str:
        rules = "" if self.rules == CLASSIC else f", {self.rules!r}"
        return f"Board({self._grid().tolist()}{rules})"

    def _repr_svg_(self) -> str:
        return self.to_svg()


def read_board_grid(text: str | bytes, empty: Marks, wall: Marks) -> LabeledGrid:
    """A grid may be larger than a board, and then it is the text that is at fault."""
    grid = read_grid(text, empty=empty, wall=wall)
    rows, cols = grid.cells.shape
    if max(rows, cols) > MAX_SIDE:
        raise ParseError(f"the text has {rows} x {cols} cells, but the limit is {MAX_SIDE} rows and columns")
    return grid


def checked_board(board: object) -> Board:
    if not isinstance(board, Board):
        raise wrong_type("board", "an onet.Board", board)
    return board


def find_path(cells: ArrayLike, a: Cell, b: Cell, rules: Rules | None = None) -> list[Cell] | None:
    """The corners of the best link from `a` to `b` through cells that hold 0 or False, or None.

    Fewest turns come first, then the shortest. The values at the two ends are ignored, and the grid may have up to 4096
    rows and columns. Without `rules`, those of a given Board apply.
    """
    rules = cells.rules if isinstance(cells, Board) and rules is None else rules_or_classic(rules)
    is_free = _arrays.whole_numbers("cells", cells, _core.MAX_PATH_SIDE) == 0
    return _core.find_path(np.ascontiguousarray(is_free), a, b, rules)
