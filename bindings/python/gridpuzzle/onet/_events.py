"""What a game reports back to its front end."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gridpuzzle._values import Cell
from gridpuzzle.onet._rules import Move


class Status(StrEnum):
    """Clearing the board wins, and running out of time or giving up loses.

    Only a restart leaves either, or added time a game that was lost on time.
    """

    PLAYING = auto()
    PAUSED = auto()
    WON = auto()
    LOST = auto()


class SelectOutcome(StrEnum):
    """What a click did, or `play`, `remove`, `place` or `set_gravity`.

    Only `CLEARED`, `PLACED` and `TURNED` change the board. A click that gets `DIFFERENT_KINDS` or `NO_PATH` drops the
    selection. `OCCUPIED` refuses a pair to be placed. `NOT_ALLOWED` comes only from a rule of your own, in C++.
    """

    NO_TILE = auto()
    NOT_PLAYING = auto()
    SELECTED = auto()
    DESELECTED = auto()
    DIFFERENT_KINDS = auto()
    NO_PATH = auto()
    CLEARED = auto()
    FROZEN = auto()
    PLACED = auto()
    OCCUPIED = auto()
    TURNED = auto()
    NOT_ALLOWED = auto()


class HintOutcome(StrEnum):
    """After a `SAFE` move the board can still be cleared; an `UNPROVEN` one is only known to be legal."""

    SAFE = auto()
    UNPROVEN = auto()
    POSITION_LOST = auto()
    NONE_LEFT = auto()
    NOT_PLAYING = auto()


class ShuffleOutcome(StrEnum):
    """`SHUFFLED` keeps the tiles on the same cells. `RELOCATED` is the rescue where that cannot help.

    After it, tiles and stones may lie elsewhere, all ice has melted, and the gravity is the deal's. The rest change
    nothing.
    """

    SHUFFLED = auto()
    RELOCATED = auto()
    FAILED = auto()
    NOT_ALLOWED = auto()
    NOT_PLAYING = auto()
    NONE_LEFT = auto()


@dataclass(frozen=True)
class Selection:
    """The result of a click. `move` is the pair that was cleared or refused; the rest is set for a cleared pair.

    `fell` lists each falling tile as `(from, to)`, and `reshuffle` is set if the game then shuffled by itself.
    """

    outcome: SelectOutcome
    move: Move | None
    path: list[Cell]
    kind: int
    points: int
    combo: int
    bonus: int
    fell: list[Move]
    reshuffle: ShuffleOutcome | None


@dataclass(frozen=True)
class Hint:
    """The result of asking for a hint. It has a move when the outcome is safe or unproven."""

    outcome: HintOutcome
    move: Move | None


@dataclass(frozen=True)
class AidsUsed:
    """The help that a player has had since the start. Shuffles that the game made by itself do not count."""

    hints: int
    shuffles: int
    undos: int
