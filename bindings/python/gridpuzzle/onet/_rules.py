"""The words of the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal, SupportsIndex, TypeAlias

from gridpuzzle import _core
from gridpuzzle._arguments import flag, instance, integer, member
from gridpuzzle._values import Cell, CellLike

Move: TypeAlias = tuple[Cell, Cell]
MoveLike: TypeAlias = Sequence[CellLike]


class Gravity(StrEnum):
    """Where tiles fall after a move: `DOWN`, `UP`, `LEFT` or `RIGHT`. With `NONE` they stay where they are.

    `INWARD_VERTICAL` and `OUTWARD_VERTICAL` split each column after its first `n // 2` cells, and tiles fall towards
    that split or away from it. `INWARD_HORIZONTAL` and `OUTWARD_HORIZONTAL` do the same with each row.
    """

    NONE = auto()
    DOWN = auto()
    UP = auto()
    LEFT = auto()
    RIGHT = auto()
    INWARD_VERTICAL = auto()
    OUTWARD_VERTICAL = auto()
    INWARD_HORIZONTAL = auto()
    OUTWARD_HORIZONTAL = auto()


GravityName: TypeAlias = Literal[
    "none",
    "down",
    "up",
    "left",
    "right",
    "inward_vertical",
    "outward_vertical",
    "inward_horizontal",
    "outward_horizontal",
]


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """How tiles may be linked, and how they fall.

    A link has at most `max_turns` turns, which may be 0 or more. With `outside`, it may use a ring around the board.
    `gravity` acts after each move.
    """

    max_turns: int
    outside: bool
    gravity: Gravity

    def __init__(
        self, *, max_turns: SupportsIndex = 2, outside: bool = True, gravity: Gravity | GravityName = "none"
    ) -> None:
        vars(self).update(
            max_turns=integer("max_turns", max_turns),
            outside=flag("outside", outside),
            gravity=member("gravity", gravity, Gravity),
        )
        _core.check_rules(self)

    def __repr__(self) -> str:
        return f"Rules(max_turns={self.max_turns}, outside={self.outside}, gravity='{self.gravity}')"


CLASSIC = Rules()


def rules_or_classic(rules: Rules | None) -> Rules:
    return CLASSIC if rules is None else instance("rules", rules, Rules)
