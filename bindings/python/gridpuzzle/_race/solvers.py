"""The solvers of a race, and the attempt of each at a deal."""

import os
import shlex
import shutil
import time
from typing import NamedTuple

from gridpuzzle import onet
from gridpuzzle._arguments import printable, shown
from gridpuzzle._errors import Error
from gridpuzzle._race import process
from gridpuzzle._race.deals import Deal
from gridpuzzle._race.protocol import Outcome, judge, judge_text, question

OURS = "gridpuzzle"
REFEREE_TIME = 10  # times the limit


class Attempt(NamedTuple):
    deal: Deal
    solver: str
    seconds: float
    outcome: Outcome
    detail: str
    command: tuple[str, ...] = ()

    @property
    def decided(self) -> bool:
        return self.outcome in (Outcome.SOLVED, Outcome.UNSOLVABLE)


class Solver(NamedTuple):
    """The library's own has no command."""

    name: str
    command: list[str]

    def attempt(self, deal: Deal, limit: float) -> Attempt:
        seconds, outcome, detail = _run(self.command, deal.board, limit) if self.command else _solve(deal.board, limit)
        if seconds > limit and outcome not in (Outcome.WRONG, Outcome.FAILED):
            outcome = Outcome.TIMEOUT
        return Attempt(deal, self.name, seconds, outcome, printable(detail), tuple(self.command))


class Heat(NamedTuple):
    """Every solver's attempt at one deal, and what the library's solver makes of that deal in the end."""

    attempts: list[Attempt]
    ruling: Outcome


def run_heat(solvers: list[Solver], deal: Deal, limit: float) -> Heat:
    """Ours comes first. It gets more time, outside the timing, only where a claim of `unsolvable` hangs on it."""
    attempts = [solver.attempt(deal, limit) for solver in solvers]
    outcomes = {each.outcome for each in attempts}
    is_settled = attempts[0].decided or deal.is_known_solvable or Outcome.SOLVED in outcomes
    if is_settled or Outcome.UNSOLVABLE not in outcomes:
        return Heat(attempts, attempts[0].outcome)
    return Heat(attempts, _solve(deal.board, REFEREE_TIME * limit)[1])


def line_up(commands: list[str]) -> list[Solver]:
    """Ours, and then each command under its own text. One that cannot start is an Error before the race."""
    solvers = {OURS: Solver(OURS, [])}
    for place, line in enumerate(commands, 1):
        try:
            words = shlex.split(line.replace("\\", "/") if os.name == "nt" else line)
        except ValueError as error:
            raise Error(f"--solver {shown(line)}: {str(error).lower()}") from None
        if not words or shutil.which(words[0]) is None:
            program = shown(words[0] if words else line)
            raise Error(f"--solver: {program} is no program that can be run; give one such as 'python solver.py'")
        name = printable(line)
        while name in solvers:
            name += f" ({place})"
        solvers[name] = Solver(name, words)
    return list(solvers.values())


def _solve(board: onet.Board, limit: float) -> tuple[float, Outcome, str]:
    start = time.perf_counter()
    found = onet.solve(board, max_nodes=None, timeout=limit)
    return time.perf_counter() - start, *judge(board, found.verdict, found.moves)


def _run(command: list[str], board: onet.Board, limit: float) -> tuple[float, Outcome, str]:
    try:
        status, seconds, answer, errors = process.run(command, question(board, limit), limit)
    except OSError as error:
        return 0, Outcome.FAILED, f"it could not be started: {error.strerror}"
    if len(answer) > process.MAX_ANSWER_BYTES:
        return seconds, Outcome.FAILED, f"it printed more than {process.MAX_ANSWER_BYTES} bytes"
    if status is None:
        return seconds, Outcome.TIMEOUT, ""
    if status != 0:
        ending = f"it exited with status {status}" if status > 0 else f"signal {-status} ended it"
        last_words = errors.decode(errors="replace").strip().splitlines()[-1:]
        return seconds, Outcome.FAILED, ": ".join([ending, *(line[:200] for line in last_words)])
    return seconds, *judge_text(board, answer)
