"""What a solver reads, and what its answer amounts to."""

import re
from enum import StrEnum, auto

from gridpuzzle import _core, onet
from gridpuzzle._arguments import shown
from gridpuzzle._errors import Error

_MOVE = re.compile(r"\s+".join([r"(-?[0-9]{1,9})"] * 4))


class Outcome(StrEnum):
    """The first two decide a deal. `UNKNOWN` gave up, and `FAILED` crashed or printed no answer.

    `UNCONFIRMED` said unsolvable, and nothing bears that out or refutes it.
    """

    SOLVED = auto()
    UNSOLVABLE = auto()
    UNCONFIRMED = auto()
    UNKNOWN = auto()
    TIMEOUT = auto()
    WRONG = auto()
    FAILED = auto()


def question(board: onet.Board, seconds: float) -> str:
    rules = board.rules
    heading = [board.rows, board.cols, rules.max_turns, int(rules.outside), rules.gravity, f"{seconds:g}"]
    return "".join(" ".join(map(str, line)) + "\n" for line in [heading, *board.to_numpy().tolist()])


def judge_text(board: onet.Board, answer: bytes) -> tuple[Outcome, str]:
    """The outcome of a solver's standard output, and why if it is no good."""
    lines = [(number, line.strip()) for number, line in enumerate(answer.decode("utf-8-sig", "replace").split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line and not line.startswith("#")]
    if not lines:
        return Outcome.FAILED, "it printed no answer"
    verdict = onet.Verdict.SOLVABLE
    if lines[0][1] in list(onet.Verdict):
        verdict = onet.Verdict(lines.pop(0)[1])
    moves: list[onet.Move] = []
    for number, line in lines:
        if verdict is not onet.Verdict.SOLVABLE:
            return Outcome.FAILED, f"line {number} follows the verdict {verdict}: {shown(line)}"
        if not (found := _MOVE.fullmatch(line)):
            return Outcome.FAILED, f"line {number} is no move of four numbers: {shown(line)}"
        moves.append(((int(found[1]), int(found[2])), (int(found[3]), int(found[4]))))
    return judge(board, verdict, moves)


def judge(board: onet.Board, verdict: onet.Verdict, moves: list[onet.Move]) -> tuple[Outcome, str]:
    """Replays a solution. `unsolvable` is only a claim so far."""
    if verdict is not onet.Verdict.SOLVABLE:
        return Outcome(verdict), ""
    board = board.copy()
    if (made := _core.play_line(board, moves)) < len(moves):
        return Outcome.WRONG, f"move {made + 1} is illegal: {_refusal(board, moves[made])}"
    return (Outcome.SOLVED, "") if board.cleared else (Outcome.WRONG, f"its moves leave {board.tiles_left} tiles")


def _refusal(board: onet.Board, move: onet.Move) -> str:
    """The engine's own words for a move that it does not play."""
    try:
        board.play(move)
    except Error as error:
        return str(error)
    raise AssertionError(f"the replay refused {move}, but the board did not")
