"""The caller's own values as tiles, and back."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridpuzzle import _core
from gridpuzzle._arguments import at_most, shown, wrong_type
from gridpuzzle._arrays import Tiles
from gridpuzzle._errors import Error
from gridpuzzle._text import LabeledGrid

MAX_LABELS = 100_000

_NAN = float("nan")


class _NoWall:
    def __repr__(self) -> str:
        return "<no wall>"


NO_WALL = _NoWall()


class Labels(NamedTuple):
    """Each tile's own label, by the number that the engine's board has for it, and the first label of each kind.

    A tile whose number is past the list, such as one that was placed later, goes by its kind.
    """

    by_number: list[Any]
    by_kind: dict[int, Any]

    def of(self, cells: list[list[int]], numbers: list[list[int]]) -> list[list[Any]]:
        return [list(map(self._label, *row)) for row in zip(cells, numbers, strict=True)]

    def renumbered(self, cells: Tiles, numbers: NDArray[np.int32]) -> "Labels":
        """For a new board of these cells, on which each tile's number is its cell."""
        if not self.by_number:
            return self
        return Labels(list(map(self._label, cells.ravel().tolist(), numbers.ravel().tolist())), self.by_kind)

    def dealt(self, layout: Tiles, deal: Tiles) -> "Labels | None":
        """For a deal onto the new board `layout`: a kind's labels go to its tiles in reading order, as in a shuffle.

        None if some kind of the deal has no label, since its bare number could pass for the label of another.
        """
        kinds = deal.ravel().tolist()
        if any(kind > 0 and kind not in self.by_kind for kind in kinds):
            return None
        waiting: dict[int, deque[Any]] = defaultdict(deque)
        for kind, label in zip(layout.ravel().tolist(), self.by_number, strict=False):
            waiting[kind].append(label)
        by_number = [waiting[kind].popleft() if waiting[kind] else self.by_kind.get(kind) for kind in kinds]
        return Labels(by_number, self.by_kind)

    def captions(self) -> list[str]:
        """For the kinds from 1 on."""
        return [str(self.by_kind.get(kind, "")) for kind in range(1, max(self.by_kind) + 1)]

    def _label(self, kind: int, number: int) -> Any:
        has_its_own = kind > 0 and 0 <= number < len(self.by_number)
        return self.by_number[number] if has_its_own else self.by_kind.get(kind, kind)


def labels_of_grid(grid: LabeledGrid) -> Labels:
    return labels_by_kind({kind: label for kind, label in enumerate(grid.labels) if label})


def labels_by_kind(named: dict[int, Any]) -> Labels:
    return Labels([], named | {_core.EMPTY: None, _core.WALL: "#"})


def kinds_of(
    rows: object, empty: Hashable, wall: Hashable, groups: Iterable[Iterable[Hashable]]
) -> tuple[Tiles, Labels]:
    """Numbers the kinds in reading order."""
    marks = {_key("empty", empty): _core.EMPTY}
    by_kind = {_core.EMPTY: empty}
    if wall is not NO_WALL:
        if marks.setdefault(_key("wall", wall), _core.WALL) != _core.WALL:
            raise Error(f"empty and wall are both {shown(wall)}, but must differ")
        by_kind[_core.WALL] = wall
    leaders = _leaders(groups, marks)

    table = _table(rows)
    kinds = dict(marks)
    cells = np.empty((len(table), len(table[0]) if table else 0), np.int16)
    for row, col in np.ndindex(cells.shape):
        key = _key(f"cell {row, col}", table[row][col])
        cells[row, col] = kind = kinds.setdefault(leaders.get(key, key), len(kinds) - len(marks) + 1)
        by_kind.setdefault(kind, table[row][col])
    return cells, Labels([label for row in table for label in row], by_kind)


def _key(name: str, label: Any) -> Hashable:
    """Labels match if they are one key of a dict. So that all NaNs do, they become one object."""
    try:
        hash(label)
    except TypeError:
        raise wrong_type(name, "hashable", label) from None
    return _NAN if isinstance(label, float | np.floating) and label != label else label


def _leaders(groups: Iterable[Iterable[Hashable]], marks: dict[Hashable, int]) -> dict[Hashable, Hashable]:
    """For each label of a group, the group's first."""
    leaders: dict[Hashable, Hashable] = {}
    for group in at_most("groups", groups, MAX_LABELS):
        if isinstance(group, str | bytes) or not isinstance(group, Iterable):
            raise wrong_type("each group", "a list of labels", group)
        keys = list(dict.fromkeys(_key("a label of a group", label) for label in at_most("a group", group, MAX_LABELS)))
        for key in keys:
            if key in marks:
                raise Error(f"{shown(key)} marks an empty cell or a wall, so it cannot be in a group")
            if key in leaders:
                raise Error(f"{shown(key)} is in two groups, but a tile has one kind")
            leaders[key] = keys[0]
        if len(leaders) > MAX_LABELS:
            raise Error(f"the groups are too large: the limit is {MAX_LABELS} labels in all")
    return leaders


def _table(rows: Any) -> list[list[Any]]:
    if np.ma.is_masked(rows):
        raise Error("rows has masked cells: say what they hold with filled()")
    if isinstance(rows, str | bytes):
        raise wrong_type("rows", "a list of rows", rows)
    table = [_listed(f"row {number}", row) for number, row in enumerate(_listed("rows", rows))]
    for number, row in enumerate(table):
        if len(row) != len(table[0]):
            raise Error(f"row {number} has {len(row)} cells, but row 0 has {len(table[0])}")
    return table


def _listed(name: str, items: Any) -> list[Any]:
    if hasattr(items, "__array__"):  # a data frame would give the names of its columns
        items = np.asarray(items)
        items = items[: _core.MAX_SIDE + 1].tolist() if items.ndim == 1 else items
    if not isinstance(items, Iterable) or isinstance(items, set | frozenset | dict):
        raise wrong_type(name, "a list", items)
    listed = list(islice(items, _core.MAX_SIDE + 1))
    if len(listed) > _core.MAX_SIDE:
        raise Error(f"{name} is too long: the limit is {_core.MAX_SIDE} rows and columns")
    return listed
