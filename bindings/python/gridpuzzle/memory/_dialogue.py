"""The memory game as a dialogue: a typed line goes in, the text to print comes out. The caller does the I/O."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gridpuzzle import _core
from gridpuzzle._arguments import instance, wrong_type
from gridpuzzle._values import Cell
from gridpuzzle.memory._game import Game
from gridpuzzle.memory._view import HighlightLike, View, is_red


class Typed(StrEnum):
    """What a typed line holds: a `CELL`, the wish to `QUIT`, or a player's mistake.

    The mistakes are a word that is `NOT_A_NUMBER`, `TOO_FEW_NUMBERS` or `TOO_MANY_NUMBERS` for a row and a column, and
    a `HUGE_NUMBER` of 10**9 or more.
    """

    # In the order of the C++ enum.
    CELL = auto()
    QUIT = auto()
    NOT_A_NUMBER = auto()
    TOO_FEW_NUMBERS = auto()
    TOO_MANY_NUMBERS = auto()
    HUGE_NUMBER = auto()


@dataclass(frozen=True)
class TypedMove:
    """A typed line, read: its `kind`, the 0-based `cell` or None, any `word` at fault, and a `message` on either."""

    kind: Typed
    cell: Cell | None
    word: str
    message: str


@dataclass(frozen=True)
class Reply:
    """The `text` to print, in whole lines, and then the `prompt`, which is empty once the game is over or left."""

    text: str
    prompt: str


def parse_move(line: str | bytes) -> TypedMove:
    """Reads a 1-based row and column from `2 1`, `2,1` or `(2, 1)`, or a wish to stop from `q`, `quit` or `exit`."""
    position, cell, word, message = _core.parse_move(_encoded(line))
    kind = list(Typed)[position]
    return TypedMove(kind, cell if kind is Typed.CELL else None, word.decode(errors="replace"), message)


def greet(view: View, *, highlight: HighlightLike = "brackets") -> Reply:
    """Opens the dialogue with the rules, the board and the first prompt. `highlight` is as for `View.draw`."""
    return Reply(*instance("view", view, View)._engine.greet(is_red(highlight)))


def respond(game: Game, line: str | bytes, *, highlight: HighlightLike = "brackets") -> Reply:
    """Plays one typed line. A mistake gets one sentence and the same prompt again.

    `parse_move` says what a line may hold, and `highlight` is as for `View.draw`.
    """
    return Reply(*instance("game", game, Game)._engine.respond(_encoded(line), is_red(highlight)))


def _encoded(line: str | bytes) -> bytes:
    if not isinstance(line, str | bytes):
        raise wrong_type("line", "a str or bytes", line)
    return line.encode(errors="backslashreplace") if isinstance(line, str) else line
