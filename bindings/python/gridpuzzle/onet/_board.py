"""A position: its tiles, its rules and mechanics, and their labels."""

from __future__ import annotations  # keeps ArrayLike short in help()

import copyreg
from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple, Self, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import at_most, instance, integer, text, wrong_type
from gridpuzzle._errors import Error, ParseError
from gridpuzzle._reading.reader import Marks, Reader, Shape
from gridpuzzle._reading.source import Source, read_text
from gridpuzzle._text import LabeledGrid, LabelsByKind
from gridpuzzle._values import CellLike, added_attributes, set_attributes
from gridpuzzle.onet._labels import MAX_LABELS, NO_WALL, Labels, kinds_of, labels_of_grid
from gridpuzzle.onet._level_files import read_boards
from gridpuzzle.onet._mechanics import NO_MECHANICS, Mechanics, listed
from gridpuzzle.onet._rules import CLASSIC, MoveLike, Rules

EMPTY: int = _core.EMPTY
WALL: int = _core.WALL
MAX_SIDE: int = _core.MAX_SIDE

_PICKLE_FORMAT = 3


class Board(_core.OnetBoard):
    """Tiles, walls and the rules and mechanics that they are played by.

    >>> board = Board([[1, 2, 2], [1, 3, 3]])
    >>> board.play((0, 0), (1, 0))
    >>> len(board.moves())
    2

    Or begin with `onet.generate(8, 10, 8).board`, `Board.parse(text)`, `Board.load(path)` or, for tiles of your own,
    `Board.from_labels(rows)`; `onet.solve(board)` says how to clear any of them.

    A cell holds 0 if it is empty, -1 for a wall, or a kind from 1. The cells are copied and kept as given, in mid-air
    too. A given Board passes on its labels, and whichever of its rules and mechanics are not given. Mechanics that do
    not suit the cells are an Error, and so is a cell off the board: negative indices do not count from the end.

    `board[row, col]` reads a cell, and `str(board)` writes the cells alone, as `parse` reads them. `==` compares cells,
    rules and mechanics, but not labels. A board can change, so it is not hashable: see `key`. The labels of a
    LabeledGrid are kept, with None for an empty cell and "#" for a wall.
    """

    _labels: Labels | None = None

    def __init__(
        self, cells: ArrayLike | LabeledGrid, rules: Rules | None = None, mechanics: Mechanics | None = None
    ) -> None:
        """Copies `cells`: an array, rows, a LabeledGrid or a Board, of up to 62 rows and columns."""
        self._assemble(parts_of("cells", cells, rules, mechanics))

    def _assemble(self, parts: Parts) -> None:
        _core.OnetBoard.__init__(self, parts.cells, parts.rules, parts.mechanics)
        self._with_labels(parts.labels)

    @classmethod
    def _copy_of(cls, engine: _core.OnetBoard) -> Self:
        board = cls.__new__(cls)
        _core.OnetBoard.__init__(board, engine)
        return board

    @classmethod
    def _new(cls, cells: _arrays.Tiles, rules: Rules | None, mechanics: Mechanics | None) -> Self:
        """The constructor of a subclass need not take mechanics."""
        return cls(cells, rules) if mechanics is None else cls(cells, rules, mechanics)

    def _with_labels(self, labels: Labels | None) -> Self:
        if labels is not None:
            self._labels = labels
        return self

    @classmethod
    def from_labels(
        cls,
        rows: Iterable[Iterable[Hashable]],
        rules: Rules | None = None,
        mechanics: Mechanics | None = None,
        *,
        empty: Hashable = None,
        wall: Hashable = NO_WALL,
        groups: Iterable[Iterable[Hashable]] = (),
    ) -> Self:
        """A board of any hashable values, taken as they are; `to_labels` gives them back.

        Only `empty`, and `wall` if it is given, are no tiles. Two tiles match if they are equal, both NaN, or in the
        same one of the `groups`, which hold up to 100,000 values in all.

        Kinds are numbered in reading order, and `==` and `key` compare those numbers, not the labels. A picture shows
        the first label of each kind.
        """
        if isinstance(rows, Board):
            raise TypeError("from_labels takes rows of values, not a board: Board(board) copies one with its labels")
        cells, labels = kinds_of(rows, empty, wall, groups)
        return cls._new(cells, rules, mechanics)._with_labels(labels)

    @classmethod
    def parse(
        cls,
        text: str | bytes,
        rules: Rules | None = None,
        mechanics: Mechanics | None = None,
        *,
        empty: Marks = None,
        wall: Marks = None,
        exact: bool = False,
        encoding: str | None = None,
        shape: Shape = None,
    ) -> Self:
        """The board in any text that `gridpuzzle.read_grid` reads, with its `empty`, `wall`, `exact`, `encoding` and
        `shape`.

        It has the rules and mechanics of the library's JSON, of a command's text or of a Tiled map, unless others are
        given. It has no labels: `Board(read_grid(text))` keeps those.

        Gravity beside an empty margin around the board is a ParseError, since many games keep that margin for links
        alone. Confine the tiles with one of the `regions` of Mechanics, or let them fall into it with `exact`.
        """
        [grid] = read_boards(text, Reader(empty, wall, exact, encoding, shape))
        if grid.piece.keys:
            own = Board._copy_of(_core.read_level(grid.cells, list(grid.piece.keys))[0][1])
            rules = own.rules if rules is None else rules
            mechanics = own.mechanics if mechanics is None and own._has_mechanics() else mechanics
        board = cls._new(grid.cells, rules, mechanics)
        if not (exact or grid.is_sure) and (fault := _core.margin_fault(board)):
            raise ParseError(fault)
        return board

    @classmethod
    def load(
        cls,
        path: Source,
        rules: Rules | None = None,
        mechanics: Mechanics | None = None,
        *,
        empty: Marks = None,
        wall: Marks = None,
        exact: bool = False,
        encoding: str | None = None,
        shape: Shape = None,
    ) -> Self:
        """`parse` for a path or an open file, with its `empty`, `wall`, `exact`, `encoding` and `shape`."""
        source = read_text(path, encoding)
        return cls.parse(source, rules, mechanics, empty=empty, wall=wall, exact=exact, shape=shape)

    @property
    def rules(self) -> Rules:
        """The rules of every link and move on this board."""
        return Rules(**self._rules())

    @property
    def mechanics(self) -> Mechanics:
        """As they are now: ice and stones where they lie, and the next move's gravity first."""
        return Mechanics(**self._mechanics()) if self._has_mechanics() else NO_MECHANICS

    @property
    def rows(self) -> int:
        """The number of rows."""
        return self._shape()[0]

    @property
    def cols(self) -> int:
        """The number of columns."""
        return self._shape()[1]

    @property
    def shape(self) -> tuple[int, int]:
        """`(rows, cols)`, as of an array."""
        return self._shape()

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

    def key(self) -> Hashable:
        """Stands for the position in a dict or a set: two keys are equal if their boards were."""
        return (self._key(), self.mechanics) if self._has_mechanics() else self._key()

    def copy(self) -> Self:
        """A board that changes independently of this one."""
        twin = self._copy_of(self)
        set_attributes(twin, added_attributes(self))
        return twin

    def to_numpy(self) -> NDArray[np.int16]:
        """A copy of the cells alone, without rules, mechanics or labels."""
        return self._grid()

    def to_labels(self) -> list[list[Any]]:
        """The rows, with each tile's own label where the tile is now. A board without labels gives its numbers."""
        cells: list[list[Any]] = self._grid().tolist()
        return cells if self._labels is None else self._labels.of(cells, self._numbers().tolist())

    def draw(self, path: Iterable[CellLike] | None = None) -> str:
        """The board for a terminal, numbered from 1, with a link such as `path` returns."""
        return self._draw([] if path is None else listed("path", path))

    def to_svg(
        self,
        path: Iterable[CellLike] | None = None,
        *,
        title: str = "",
        labels: Iterable[str] = (),
        cell_size: SupportsIndex = 40,
        marked: Iterable[CellLike] = (),
    ) -> str:
        """A self-contained SVG image, with any ice and stones, and with a link such as `path` returns.

        `labels` name the kinds from 1 on, or are those of a LabeledGrid. There may be 100,000, and each is cut short
        after 8 characters. Without them, a board shows its own labels if it has any. `title` is cut short after 80
        characters. `cell_size` is in pixels, from 1 to 1,000. The `marked` cells, such as those of a Diagnosis, get a
        ring.
        """
        link = None if path is None else listed("path", path)
        options = (text("title", title), self._captions(labels), integer("cell_size", cell_size))
        return self._svg(link, *options, listed("marked", marked))

    def to_animated_svg(
        self, moves: Iterable[MoveLike], *, title: str = "", labels: Iterable[str] = (), cell_size: SupportsIndex = 40
    ) -> str:
        """`to_svg`, in an image that plays the moves, one a second, again and again. The board stays as it is.

        `title`, `labels` and `cell_size` are as for `to_svg`. The image has no script, so it moves in an `<img>` too.
        """
        options = (text("title", title), self._captions(labels), integer("cell_size", cell_size))
        return _core.animated_svg(self, listed("moves", moves), *options)

    def _captions(self, labels: Iterable[str]) -> list[str]:
        names = [text("a label", label) for label in at_most("labels", labels, MAX_LABELS)]
        if isinstance(labels, LabelsByKind):
            del names[:1]
        elif not names and self._labels is not None:
            names = [name.encode(errors="replace").decode() for name in self._labels.captions()]
        return names

    def __getitem__(self, cell: CellLike) -> int:
        return self._at(cell)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise Error("the cells of a board can only be copied")
        return np.asarray(self._grid(), dtype)

    def __eq__(self, other: object) -> bool:
        return self._equals(other) if isinstance(other, Board) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        cells, rules, mechanics, labels = parts_of("board", self)
        parts = (cells.tolist(), rules, mechanics, labels and tuple(labels))
        state = (_PICKLE_FORMAT, *parts, added_attributes(self, "_labels"))
        return copyreg.__newobj__, (type(self),), state  # type: ignore[attr-defined]

    def __setstate__(self, state: Any) -> None:
        if not (isinstance(state, tuple) and state[0] == _PICKLE_FORMAT):
            from gridpuzzle.onet._old_pickles import open_board

            open_board(self, state)
            return
        _, cells, rules, mechanics, labels, attributes = state
        self._assemble(parts_of("cells", cells, rules, mechanics)._replace(labels=labels and Labels(*labels)))
        set_attributes(self, attributes)

    def __repr__(self) -> str:
        rules = "" if self.rules == CLASSIC else f", {self.rules!r}"
        mechanics = f", mechanics={self.mechanics!r}" if self._has_mechanics() else ""
        return f"Board({self._grid().tolist()}{rules}{mechanics})"

    def __str__(self) -> str:
        """One row a line, which `parse` reads back."""
        return self._text()

    def _repr_svg_(self) -> str:
        return self.to_svg()


class Parts(NamedTuple):
    """All that a board consists of. The labels suit a new board of these cells, which numbers its tiles afresh."""

    cells: _arrays.Tiles
    rules: Rules
    mechanics: Mechanics
    labels: Labels | None

    def dealt(self, engine: _core.OnetBoard) -> Board:
        """A board that the engine has dealt onto these cells, with their labels."""
        return Board._copy_of(engine)._with_labels(self.labels and self.labels.dealt(self.cells, engine._grid()))


def parts_of(name: str, cells: object, rules: Rules | None = None, mechanics: Mechanics | None = None) -> Parts:
    """Every call that takes cells or a layout reads them here, so that none can drop what a Board brings along."""
    if isinstance(cells, Board):
        now = Board._copy_of(cells)  # another thread may play on
        labels = cells._labels and cells._labels.renumbered(now._grid(), now._numbers())
        own = Parts(now._grid(), now.rules, now.mechanics, labels)
    else:
        labels = labels_of_grid(cells) if isinstance(cells, LabeledGrid) else None
        own = Parts(_arrays.tiles(name, cells), CLASSIC, NO_MECHANICS, labels)
    rules = own.rules if rules is None else instance("rules", rules, Rules)
    mechanics = own.mechanics if mechanics is None else instance("mechanics", mechanics, Mechanics)
    return Parts(own.cells, rules, mechanics, labels)


def checked_board(board: object) -> Board:
    if not isinstance(board, Board):
        raise wrong_type("board", "an onet.Board", board)
    return board
