"""The memory game as a dialogue: a typed line goes in, the text to print comes out. The caller does the I/O."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gridpuzzle import _core
from gridpuzzle._arguments import instance, wrong_type
from gridpuzzle._values import Cell
from gridpuzzle.memory._game import Game
from gridpuzzle.memory._view import HighlightLike, View, is_red


class Typed(StrEnum):
    """What a typed line holds. The last four are a player's mistakes."""

    # In the order of the C++ enum.
    CELL = auto()
    QUIT = auto()
    NOT_A_NUMBER = auto()
    TOO_FEW_NUMBERS = auto()
    TOO_MANY_NUMBERS = auto()
    HUGE_NUMBER = auto()


@dataclass(frozen=True)
class TypedMove:
    """A typed line, read: the 0-based `cell` or the `word` at fault, and a sentence on either."""

    kind: Typed
    cell: Cell | None
    word: str
    message: str


@dataclass(frozen=True)
class Reply:
    """Whole lines to print, and then the prompt for the next line, which is empty when the dialogue is over."""

    text: str
    prompt: str


def parse_move(line: str | bytes) -> TypedMove:
    """Reads a 1-based row and column from `2 1`, `2,1` or `(2, 1)`, or a wish to stop from `q`, `quit` or `exit`."""
    position, cell, word, message = _core.parse_move(_encoded(line))
    kind = list(Typed)[position]
    return TypedMove(kind, cell if kind is Typed.CELL else None, word.decode(errors="replace"), message)


def greet(view: View, *, highlight: HighlightLike = "brackets") -> Reply:
    """Opens the dialogue with the rules and the board."""
    return Reply(*instance("view", view, View)._engine.greet(is_red(highlight)))


def respond(game: Game, line: str | bytes, *, highlight: HighlightLike = "brackets") -> Reply:
    """Plays one typed line. A mistake gets one sentence and the same prompt again."""
    return Reply(*instance("game", game, Game)._engine.respond(_encoded(line), is_red(highlight)))


def _encoded(line: str | bytes) -> bytes:
    if not isinstance(line, str | bytes):
        raise wrong_type("line", "a str or bytes", line)
    return line.encode(errors="backslashreplace") if isinstance(line, str) else line
