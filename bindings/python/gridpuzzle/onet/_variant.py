"""A position with ice, stones or other mechanics."""

from __future__ import annotations  # keeps ArrayLike short in help()

from collections.abc import Hashable
from typing import Any

from numpy.typing import ArrayLike

from gridpuzzle import _core
from gridpuzzle.onet._board import Board
from gridpuzzle.onet._mechanics import NO_MECHANICS, Mechanics, checked_mechanics
from gridpuzzle.onet._rules import CLASSIC, Rules


class Variant(Board):
    """A Board with Mechanics, which every member follows, and the solver, `rate` and Game too.

    >>> variant = Variant([[1, 1], [2, 2]], mechanics=Mechanics(ice=[(1, 0)]))
    >>> variant.moves()
    [((0, 0), (0, 1))]

    A given board passes on its labels, and whichever of its rules and mechanics are not given. Mechanics
    that do not suit the cells are an Error that names the cell.
    """

    def __init__(self, cells: ArrayLike, rules: Rules | None = None, mechanics: Mechanics | None = None) -> None:
        """Copies the cells."""
        own = cells.mechanics if isinstance(cells, Board) else NO_MECHANICS
        self._set_up(cells, rules, checked_mechanics(mechanics) or own)

    def key(self) -> Hashable:
        """Stands for the position in a dict or a set: two keys are equal if their variants were."""
        mechanics = self.mechanics
        return self._key() if mechanics == NO_MECHANICS else (self._key(), mechanics)

    def _arguments(self) -> tuple[Any, ...]:
        return self.rules, self.mechanics

    def __repr__(self) -> str:
        rules = "" if self.rules == CLASSIC else f", {self.rules!r}"
        return f"Variant({self._grid().tolist()}{rules}, mechanics={self.mechanics!r})"


def board_from(engine: _core.AnyBoard) -> Board:
    """What the engine gave, in its public class."""
    return (Board if engine._mechanics() is None else Variant)._copy_of(engine)
