"""What a game reports back to its front end."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gridpuzzle._values import Cell
from gridpuzzle.onet._rules import Move


class Status(StrEnum):
    """A game is `PLAYING` or `PAUSED` until it is `WON` by clearing the board, or `LOST` on time or by giving up.

    Only a restart leaves the last two, or added time a game that was lost on time. A board with no move loses nothing.
    """

    PLAYING = auto()
    PAUSED = auto()
    WON = auto()
    LOST = auto()


class SelectOutcome(StrEnum):
    """What a click did, or `play`, `remove`, `place` or `set_gravity`. Only the first three change the board.

    - `CLEARED`: the pair has left the board.
    - `PLACED`: `place` has put a new pair on it.
    - `TURNED`: `set_gravity` has changed the gravity.
    - `SELECTED`: the tile is the first of a pair. `DESELECTED`: it was clicked again.
    - `DIFFERENT_KINDS`, `NO_PATH`: the pair is refused, and a click drops the selection.
    - `NO_TILE`: the cell is empty or a wall. `FROZEN`: its tile is under ice. Any selection stays.
    - `OCCUPIED`: a cell for a new pair is not empty.
    - `NOT_PLAYING`: the game is paused or over.
    - `NOT_ALLOWED` comes only from a rule of your own, in C++.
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
    """What asking for a hint gave. Only the first two have a move, and spend a hint.

    - `SAFE`: after this move the board can still be cleared.
    - `UNPROVEN`: the move is legal, but the search ran out of budget.
    - `POSITION_LOST`: only a shuffle or an undo can save this board.
    - `NONE_LEFT`: the hints are spent.
    - `NOT_PLAYING`: the game is paused or over.
    """

    SAFE = auto()
    UNPROVEN = auto()
    POSITION_LOST = auto()
    NONE_LEFT = auto()
    NOT_PLAYING = auto()


class ShuffleOutcome(StrEnum):
    """What a shuffle did. Only the first two change anything, and after either the board can be cleared.

    - `SHUFFLED`: the same tiles lie on the same cells, in another order. Ice stays on its cells.
    - `RELOCATED` is the rescue where that cannot help. Tiles and stones may then lie elsewhere, all ice has melted, and
      the gravity is the deal's, so draw the whole board again.
    - `FAILED`: no arrangement was found.
    - `NOT_ALLOWED`: the settings allow no shuffle. `NONE_LEFT`: the shuffles are spent.
    - `NOT_PLAYING`: the game is paused or over.
    """

    SHUFFLED = auto()
    RELOCATED = auto()
    FAILED = auto()
    NOT_ALLOWED = auto()
    NOT_PLAYING = auto()
    NONE_LEFT = auto()


@dataclass(frozen=True)
class Selection:
    """The `outcome` of a click. `move` is the pair that was cleared or refused, in the order of the clicks.

    A cleared pair has the corners of its link as `path`, its `kind`, its `points`, its place in a `combo` from 1, and
    the `bonus` if it won the game. `fell` lists each falling tile as `(from, to)`, before any that lands on it.
    `reshuffle` is set if the fall left no move and the game shuffled by itself.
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
    """The `outcome` of asking for a hint. It has a `move` when that is safe or unproven, and otherwise None."""

    outcome: HintOutcome
    move: Move | None


@dataclass(frozen=True)
class AidsUsed:
    """The `hints`, `shuffles` and `undos` of a player since the start. The game's own reshuffles do not count."""

    hints: int
    shuffles: int
    undos: int
