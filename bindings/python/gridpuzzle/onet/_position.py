"""What a board can do, however it was made."""

import copyreg
from collections.abc import Hashable, Iterable
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import DTypeLike, NDArray

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import integer, text
from gridpuzzle._errors import Error
from gridpuzzle._text import LabeledGrid, LabelsByKind
from gridpuzzle._values import CellLike, added_attributes, set_attributes
from gridpuzzle.onet._labels import Labels, Tags, labels_of_grid
from gridpuzzle.onet._mechanics import Mechanics, listed
from gridpuzzle.onet._rules import MoveLike, Rules, rules_or_classic


class Position(_core.AnyBoard):
    _labelling: Labels | None = None

    @classmethod
    def _copy_of(cls, engine: _core.AnyBoard) -> Self:
        board = cls.__new__(cls)
        _core.AnyBoard.__init__(board, engine)
        return board

    def _set_up(self, cells: object, rules: Rules | None, mechanics: Mechanics | None = None) -> None:
        """A given board passes on its rules and its labels, and a LabeledGrid its labels."""
        if isinstance(cells, _core.AnyBoard):
            super().__init__(
                cells._grid(), Rules(**cells._rules()) if rules is None else rules_or_classic(rules), mechanics
            )
        else:
            super().__init__(_arrays.tiles("cells", cells), rules_or_classic(rules), mechanics)
        if isinstance(cells, LabeledGrid):
            self._with_labels(labels_of_grid(cells))
        elif isinstance(cells, Position):
            self._with_labels(cells._labelling, cells._tags())

    def _with_labels(self, labels: Labels | None, tags: Tags | None = None) -> Self:
        if labels is not None:
            self._set_tags(np.full(self.shape, -1, np.int32) if tags is None else tags)
            self._labelling = labels
        return self

    @property
    def rules(self) -> Rules:
        """The rules of every link and move on this board."""
        return Rules(**self._rules())

    @property
    def mechanics(self) -> Mechanics:
        """A Variant's as they are now: ice and stones where they lie, and the next move's gravity first."""
        return Mechanics(**self._mechanics() or {})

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
        return self._key()

    def copy(self) -> Self:
        """A board that changes independently of this one."""
        twin = self._copy_of(self)
        set_attributes(twin, added_attributes(self))
        return twin

    def to_numpy(self) -> NDArray[np.int16]:
        """A copy of the cells."""
        return self._grid()

    def to_labels(self) -> list[list[Any]]:
        """The rows, with each tile's own label where the tile is now. A board without labels gives its numbers."""
        cells: list[list[Any]] = self._grid().tolist()
        return cells if self._labelling is None else self._labelling.of(self._grid(), self._tags())

    def draw(self, path: Iterable[CellLike] | None = None) -> str:
        """The board for a terminal, numbered from 1, with a link such as `path` returns."""
        return self._draw([] if path is None else list(path))

    def to_svg(
        self,
        path: Iterable[CellLike] | None = None,
        *,
        title: str = "",
        labels: Iterable[str] = (),
        cell_size: SupportsIndex = 40,
        marked: Iterable[CellLike] = (),
    ) -> str:
        """A self-contained SVG image. `labels` name the kinds from 1 on, or are those of a LabeledGrid.

        Without them, a board shows its own labels if it has any. `cell_size` is in pixels. The `marked` cells, such as
        those of a Diagnosis, get a ring.
        """
        link = None if path is None else list(path)
        options = (text("title", title), self._captions(labels), integer("cell_size", cell_size))
        return self._svg(link, *options, listed("marked", marked))

    def to_animated_svg(
        self, moves: Iterable[MoveLike], *, title: str = "", labels: Iterable[str] = (), cell_size: SupportsIndex = 40
    ) -> str:
        """`to_svg`, in an image that plays the moves, one a second, again and again. The board stays as it is."""
        options = (text("title", title), self._captions(labels), integer("cell_size", cell_size))
        return _core.animated_svg(self, listed("moves", moves), *options)

    def _captions(self, labels: Iterable[str]) -> list[str]:
        names = [text("a label", label) for label in labels]
        if isinstance(labels, LabelsByKind):
            del names[:1]
        elif not names and self._labelling is not None:
            names = [name.encode(errors="replace").decode() for name in self._labelling.captions()]
        return names

    def __getitem__(self, cell: CellLike) -> int:
        return self._at(cell)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise Error("the cells of a board can only be copied")
        return np.asarray(self._grid(), dtype)

    def __eq__(self, other: object) -> bool:
        return self._equals(other) if isinstance(other, Position) else NotImplemented

    def _arguments(self) -> tuple[Any, ...]:
        """What follows the cells when the engine makes this board again."""
        return self.rules, None

    def __reduce__(self) -> tuple[Any, ...]:
        labels = self._labelling and (*self._labelling, self._tags().tolist())
        state = (self._grid().tolist(), self._arguments(), labels, added_attributes(self, "_labelling"))
        return copyreg.__newobj__, (type(self),), state  # type: ignore[attr-defined]

    def __setstate__(self, state: tuple[Any, ...] | dict[str, Any]) -> None:
        """The first release called the constructor, and kept only the attributes here."""
        if isinstance(state, tuple):
            cells, arguments, labels, state = state
            _core.AnyBoard.__init__(self, _arrays.tiles("cells", cells), *arguments)
            if labels is not None:
                self._with_labels(Labels(*labels[:2]), np.array(labels[2], np.int32))
        set_attributes(self, dict(state))

    def __str__(self) -> str:
        """One row a line, which `parse` reads back."""
        return self._text()

    def _repr_svg_(self) -> str:
        return self.to_svg()
