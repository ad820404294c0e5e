"""What `gridpuzzle onet play` says, on a screen and through a pipe."""

import math
from collections.abc import Callable

from gridpuzzle import onet
from gridpuzzle._arguments import printable
from gridpuzzle._cli.streams import counted, place

_REFUSALS = {
    onet.SelectOutcome.NO_TILE: "There is no tile there.",
    onet.SelectOutcome.DIFFERENT_KINDS: "Those tiles are different.",
    onet.SelectOutcome.NO_PATH: "No link joins those tiles.",
    onet.SelectOutcome.FROZEN: "That tile is frozen: remove one beside it first.",
}
_NO_HINT = {
    onet.HintOutcome.POSITION_LOST: "This board can no longer be cleared: undo or shuffle.",
    onet.HintOutcome.NONE_LEFT: "No hints are left.",
}
_SHUFFLED = {
    onet.ShuffleOutcome.SHUFFLED: "tiles were shuffled",
    onet.ShuffleOutcome.RELOCATED: "tiles were laid out afresh, without ice",
}


def standing(game: onet.Game, *, clock: bool = True) -> str:
    parts = [printable(game.settings.name), counted(game.board.tiles_left, "tile"), f"score {game.score:,}"]
    parts.append(counted(game.hints_left, "hint"))
    if clock and game.time_left is not None:
        parts.append("{}:{:02}".format(*divmod(math.ceil(game.time_left), 60)))
    return "   ".join(filter(None, [*parts, _falling(game.board)]))


def describe(game: onet.Game, selection: onet.Selection) -> str:
    if selection.outcome is not onet.SelectOutcome.CLEARED:
        return _REFUSALS.get(selection.outcome, "")
    words = f"+{selection.points}" + (f", a combo of {selection.combo}" if selection.combo > 1 else "")
    if selection.reshuffle in _SHUFFLED:
        return f"{words}. No move was left, so the {_SHUFFLED[selection.reshuffle]}."
    return f"{words}. No move is left: undo or restart." if game.board.stuck else words


def result(game: onet.Game) -> str:
    name = f"{printable(game.settings.name)}: " if game.settings.name else ""
    if game.status is onet.Status.WON:
        return f"{name}cleared, with a score of {game.score:,}"
    ending = "time ran out" if game.status is onet.Status.LOST else "stopped"
    return f"{name}{ending} with {counted(game.board.tiles_left, 'tile')} left and a score of {game.score:,}"


def _falling(board: onet.Board) -> str:
    """The gravity that follows the next move."""
    mechanics = board.mechanics
    ways = [board.rules.gravity, *mechanics.gravity_cycle[:1], *(way for _, _, way in mechanics.regions)]
    named = ", ".join(way.replace("_", " ") for way in dict.fromkeys(ways) if way is not onet.Gravity.NONE)
    return named and f"falls {named}"


def _hint(game: onet.Game) -> str:
    hint = game.hint()
    return (
        _NO_HINT.get(hint.outcome, "") if hint.move is None else f"Try {place(hint.move[0])} and {place(hint.move[1])}."
    )


def _shuffle(game: onet.Game) -> str:
    return f"The {_SHUFFLED.get(game.shuffle(), 'tiles could not be shuffled')}."


def _undo(game: onet.Game) -> str:
    return "Undone." if game.undo() else "There is nothing to undo."


def _restart(game: onet.Game) -> str:
    game.restart()
    return "Started again."


# By key: each acts on a game, and says what came of it.
AIDS: dict[str, Callable[[onet.Game], str]] = {"h": _hint, "s": _shuffle, "u": _undo, "r": _restart}
