"""What a player may know: the board as it looks, and what each flip showed.

The enums list their members in the order of the C++ ones, since they cross over as positions.
"""

import zlib
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Literal, NamedTuple, Self, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gridpuzzle import _core
from gridpuzzle._arguments import MAX_COUNT, instance, integer, member, text, wrong_type
from gridpuzzle._pickles import unpickled
from gridpuzzle._values import Cell, CellLike

Letter: TypeAlias = str | int
LetterLike: TypeAlias = str | SupportsIndex
PlainPiece: TypeAlias = tuple[Cell, Letter]
PlainFlip: TypeAlias = tuple[int, Cell, PlainPiece | None, PlainPiece | None]

_MOST_PIECES_IN_NOTEBOOK = 10_000


class Status(StrEnum):
    """A game is `PLAYING` until it is `WON`, when no equal pair is left, or `LOST`, when a piece has no trials left."""

    PLAYING = auto()
    WON = auto()
    LOST = auto()


class Outcome(StrEnum):
    """What a flip did.

    - `TURNED`: the piece is the first of a turn, and stays face up.
    - `MATCH`: both pieces leave the board.
    - `MISMATCH`: both lose a trial and are hidden again.
    - `OFF_BOARD`, `ALREADY_REMOVED`, `ALREADY_FACE_UP` and `GAME_OVER` are a player's mistakes, which change nothing. A
      hole counts as already removed.
    """

    TURNED = auto()
    MATCH = auto()
    MISMATCH = auto()
    OFF_BOARD = auto()
    ALREADY_REMOVED = auto()
    ALREADY_FACE_UP = auto()
    GAME_OVER = auto()


class Highlight(StrEnum):
    """How a face-up piece stands out: in `BRACKETS`, or in `RED` by ANSI escape codes."""

    BRACKETS = auto()
    RED = auto()


HighlightLike: TypeAlias = Highlight | Literal["brackets", "red"]

STATUSES = list(Status)
_OUTCOMES = list(Outcome)


class Piece(NamedTuple):
    """A piece that was seen face up: its `cell` and its `letter`."""

    cell: Cell
    letter: Letter


@dataclass(frozen=True)
class Flip:
    """The `outcome` of a flip at `cell`, and the pieces that it showed.

    The first flip of a turn shows `first`, a match or a mismatch `first` and `second`, and a mistake neither.
    """

    outcome: Outcome
    cell: Cell
    first: Piece | None = None
    second: Piece | None = None


class View:
    """A snapshot of the board as a player sees it, from `Game.view`. It holds no hidden letter.

    So it is safe to hand to any player. `cell in view` says whether a cell is on the board, and asking about any other
    is an Error. `str(view)` draws it.
    """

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

    @property
    def turn(self) -> int:
        """The seat of the player to move, from 0."""
        return self._engine.turn()

    @property
    def pairs(self) -> list[int]:
        """The pairs that each player has taken."""
        return self._engine.pairs()

    @property
    def leaders(self) -> list[int]:
        """The seats with the most pairs: the winners, once the game is over."""
        return self._engine.leaders()

    def cells(self) -> list[Cell]:
        """Every position, row by row, with holes and those of removed pieces."""
        return [(row, col) for row in range(self.rows) for col in range(self.cols)]

    def removed(self, cell: CellLike) -> bool:
        """Whether no piece lies here: it was matched, or this is a hole."""
        return self._engine.removed(cell)

    def hole(self, cell: CellLike) -> bool:
        """Whether no piece was ever dealt here."""
        return self._engine.hole(cell)

    def trials_left(self, cell: CellLike) -> int | None:
        """The game is lost when this many more mismatches hit the piece; 0 once it is removed, None for no limit."""
        return trials_or_none(self._engine.trials_left(cell))

    def matches(self, a: LetterLike, b: LetterLike) -> bool:
        """Whether two letters make a pair: they are equal, or the two faces of one card."""
        return self._engine.matches(checked_letter(a), checked_letter(b))

    def to_numpy(self, flip: Flip | None = None) -> NDArray[np.int64]:
        """What a player sees, in an array of rows x cols x 2, with the pieces of `flip` still face up.

        `[..., 0]` is a piece's trials left (1 if there is no limit), -1 once it is removed, and -2 for a hole.
        `[..., 1]` is -1, or for a piece that is face up its letter: an int from 0 up as it is, a single code point as
        its `ord`, and any other letter as the CRC-32 of its text in UTF-8.
        """
        trials = self._engine.trials()
        seen = np.full((*trials.shape, 2), -1, np.int64)
        seen[..., 0] = trials if self._engine.limits_trials() else np.minimum(trials, 1)
        for piece in (self._engine.face_up(), *(() if flip is None else plain_flip(flip)[2:])):
            if piece is not None:
                self.hole(piece[0])  # Refuses a cell off the board, which NumPy might count from the end.
                seen[*piece[0], 1] = _number_of(piece[1])
        return seen

    def to_svg(self, flip: Flip | None = None) -> str:
        """A self-contained SVG image, with the pieces of `flip` still face up."""
        return self._engine.svg(None if flip is None else plain_flip(flip))

    def draw(self, flip: Flip | None = None, *, highlight: HighlightLike = "brackets") -> str:
        """The board for a terminal, with the pieces of `flip` still face up.

        `highlight` is a Highlight or its name. A hidden piece shows its trials left, or `?` without a limit, and a
        removed one is a dot. Control characters and blanks in a letter appear as escapes.
        """
        return self._engine.draw(None if flip is None else plain_flip(flip), is_red(highlight))

    def describe(self, flip: Flip | None = None) -> str:
        """One sentence on what a flip did, with 1-based positions. Without a flip: the scores, or the result."""
        return self._engine.standing() if flip is None else self._engine.describe(plain_flip(flip))

    def __contains__(self, cell: CellLike) -> bool:
        return self._engine.contains(cell)

    def __eq__(self, other: object) -> bool:
        return self._engine.equals(other._engine) if isinstance(other, View) else NotImplemented

    def __getstate__(self) -> tuple[Any, ...]:
        seen = self._engine
        later = (seen.limits_trials(), seen.pairs(), seen.turn(), seen.deck())
        return 2, seen.trials().tolist(), seen.face_up(), self.moves, self.status == "won", later

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        with unpickled(state, newest=2) as (version, parts):
            rows, face_up, moves, is_won = parts[:4]
            later = None if version == 1 else parts[4]
            # Only a game makes a view, so this builds one of stand-in letters: all alike, or no pair once it is won.
            trials = np.array(rows, np.int32)
            is_single = (trials >= 0) & is_won
            places = (is_single.cumsum().reshape(trials.shape) * is_single).astype(np.int32)
            cell, letter = face_up or (None, 0)
            letters = [checked_letter(letter), *(f"\0{number}" for number in range(is_single.sum()))]
            self._engine = _core.rebuild_memory_game(letters, places, trials, cell, moves, later).view()

    def _repr_svg_(self) -> str | None:
        return self.to_svg() if self.rows * self.cols <= _MOST_PIECES_IN_NOTEBOOK else None

    def __str__(self) -> str:
        return self.draw()

    def __repr__(self) -> str:
        return f"<memory.View {summary(self)}>"


def summary(view: View) -> str:
    return f"{view.rows} x {view.cols}: {view.status}, {view.pieces_left} pieces left after {view.moves} moves"


def trials_or_none(trials: int) -> int | None:
    return None if trials < 0 else trials


def is_red(highlight: HighlightLike) -> bool:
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


def _number_of(letter: Letter) -> int:
    if isinstance(letter, int) and letter >= 0:
        return letter
    return ord(letter) if isinstance(letter, str) and len(letter) == 1 else zlib.crc32(str(letter).encode())


def _piece_from(plain: PlainPiece | None) -> Piece | None:
    return None if plain is None else Piece(*plain)


def _plain_piece(piece: Piece | None) -> PlainPiece | None:
    return None if piece is None else (piece[0], checked_letter(piece[1]))
