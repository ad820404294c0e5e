"""What a player may know: the board as it looks, and what each flip showed.

The enums list their members in the order of the C++ ones, since they cross over as positions.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np

from gridpuzzle import _core
from gridpuzzle._arguments import MAX_COUNT, instance, integer, member, text, wrong_type
from gridpuzzle._errors import ParseError
from gridpuzzle._values import Cell

Letter: TypeAlias = str | int
PlainPiece: TypeAlias = tuple[Cell, Letter]
PlainFlip: TypeAlias = tuple[int, Cell, PlainPiece | None, PlainPiece | None]

PICKLE_VERSION = 1


class Status(StrEnum):
    """A game is won when no equal pair is left, and lost when a piece has no trials left."""

    PLAYING = auto()
    WON = auto()
    LOST = auto()


class Outcome(StrEnum):
    """What a flip did. The last four are a player's mistakes, which change nothing."""

    TURNED = auto()
    MATCH = auto()
    MISMATCH = auto()
    OFF_BOARD = auto()
    ALREADY_REMOVED = auto()
    ALREADY_FACE_UP = auto()
    GAME_OVER = auto()


class Highlight(StrEnum):
    """How a face-up piece stands out: in brackets, or in red by ANSI escape codes."""

    BRACKETS = auto()
    RED = auto()


STATUSES = list(Status)
_OUTCOMES = list(Outcome)


class Piece(NamedTuple):
    """A piece that was seen face up."""

    cell: Cell
    letter: Letter


@dataclass(frozen=True)
class Flip:
    """The result of a flip at `cell`: a turn shows `first`, a match or a mismatch both pieces, a mistake neither."""

    outcome: Outcome
    cell: Cell
    first: Piece | None = None
    second: Piece | None = None


class View:
    """A snapshot of the board as a player sees it, from `Game.view`. It holds no hidden letter."""

    _engine: _core.MemoryView

    def __init__(self) -> None:
        raise TypeError("a View comes from Game.view")

    @classmethod
    def _of(cls, engine: _core.MemoryView) -> Self:
        view = cls.__new__(cls)
        view._engine = engine
        return view

    @property
    def rows(self) -> int:
        """The number of rows."""
        return self._engine.rows()

    @property
    def cols(self) -> int:
        """The number of columns."""
        return self._engine.cols()

    @property
    def face_up(self) -> Piece | None:
        """The first piece of the turn, while it waits for the second."""
        return _piece_from(self._engine.face_up())

    @property
    def pieces_left(self) -> int:
        """The pieces still on the board."""
        return self._engine.pieces_left()

    @property
    def moves(self) -> int:
        """The turns completed; each is two flips."""
        return self._engine.moves()

    @property
    def status(self) -> Status:
        """Playing, won or lost."""
        return STATUSES[self._engine.status()]

    def cells(self) -> list[Cell]:
        """Every position, row by row, with those of removed pieces."""
        return [(row, col) for row in range(self.rows) for col in range(self.cols)]

    def removed(self, cell: Cell) -> bool:
        """Whether the piece was matched and has left the board."""
        return self._engine.removed(cell)

    def trials_left(self, cell: Cell) -> int:
        """The game is lost when this many more mismatches hit the piece; 0 once it is removed."""
        return self._engine.trials_left(cell)

    def draw(self, flip: Flip | None = None, *, highlight: Highlight | str = "brackets") -> str:
        """The board for a terminal, with the pieces of `flip` still face up."""
        return self._engine.draw(None if flip is None else plain_flip(flip), is_red(highlight))

    def describe(self, flip: Flip) -> str:
        """One sentence on what a flip did, with 1-based positions."""
        return self._engine.describe(plain_flip(flip))

    def __contains__(self, cell: Cell) -> bool:
        return self._engine.contains(cell)

    def __eq__(self, other: object) -> bool:
        return self._engine.equals(other._engine) if isinstance(other, View) else NotImplemented

    def __getstate__(self) -> tuple[Any, ...]:
        return PICKLE_VERSION, self._engine.trials().tolist(), self._engine.face_up(), self.moves, self.status == "won"

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        rows, face_up, moves, is_won = unpickled(state)
        # Only a game can make a view, so this restores one with stand-in letters: all alike, or no pair once it is won.
        trials = np.array(rows, np.int32)
        is_single = (trials != _core.REMOVED_PIECE) & is_won
        places = (is_single.cumsum().reshape(trials.shape) * is_single).astype(np.int32)
        cell, letter = face_up or (None, 0)
        letters = [letter, *range(1, int(is_single.sum()) + 1)]
        self._engine = _core.restore_memory_game(letters, places, trials, cell, moves).view()

    def __str__(self) -> str:
        return self.draw()

    def __repr__(self) -> str:
        return f"<memory.View {summary(self)}>"


def summary(view: View) -> str:
    return f"{view.rows} x {view.cols}: {view.status}, {view.pieces_left} pieces left after {view.moves} moves"


def unpickled(state: tuple[Any, ...]) -> tuple[Any, ...]:
    if state[0] != PICKLE_VERSION:
        raise ParseError(f"this pickle has format {state[0]}, which needs a newer gridpuzzle")
    return state[1:]


def is_red(highlight: Highlight | str) -> bool:
    return member("highlight", highlight, Highlight) is Highlight.RED


def checked_letter(letter: object) -> Letter:
    if isinstance(letter, str):
        return text("a letter", letter)
    if not hasattr(letter, "__index__"):
        raise wrong_type("a letter", "a str or an int", letter)
    return integer("a letter", letter, -MAX_COUNT, MAX_COUNT)


def flip_from(plain: PlainFlip) -> Flip:
    outcome, cell, first, second = plain
    return Flip(_OUTCOMES[outcome], cell, _piece_from(first), _piece_from(second))


def plain_flip(flip: Flip) -> PlainFlip:
    outcome = member("outcome", instance("flip", flip, Flip).outcome, Outcome)
    return _OUTCOMES.index(outcome), flip.cell, _plain_piece(flip.first), _plain_piece(flip.second)


def _piece_from(plain: PlainPiece | None) -> Piece | None:
    return None if plain is None else Piece(*plain)


def _plain_piece(piece: Piece | None) -> PlainPiece | None:
    return None if piece is None else (piece[0], checked_letter(piece[1]))
