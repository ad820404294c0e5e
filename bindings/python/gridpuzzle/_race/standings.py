"""Checks the solvers' verdicts against each other, and ranks them."""

import statistics
from collections import Counter, defaultdict
from typing import NamedTuple

from gridpuzzle._race.protocol import Outcome
from gridpuzzle._race.solvers import Attempt

UNCONFIRMED = "no other solver confirms it"


class Standing(NamedTuple):
    """One solver on one set. `undecided` gave up or ran out of time, and `score` is the mean, in seconds."""

    set: str
    solver: str
    solved: int
    unsolvable: int
    undecided: int
    wrong: int
    failed: int
    score: float


def cross_checked(attempts: list[Attempt]) -> list[Attempt]:
    """A replayed solution refutes `unsolvable`, and a solver that was refuted once is not believed on its own word."""
    cleared_by = {each.deal.name: each.solver for each in attempts if each.outcome is Outcome.SOLVED}
    claims = [each for each in attempts if each.outcome is Outcome.UNSOLVABLE]
    refuted = {each.solver for each in claims if each.deal.name in cleared_by}
    witnesses = defaultdict(set)
    for each in claims:
        if each.solver not in refuted:
            witnesses[each.deal.name].add(each.solver)

    def checked(attempt: Attempt) -> Attempt:
        deal = attempt.deal.name
        if attempt.outcome is not Outcome.UNSOLVABLE:
            return attempt
        if deal in cleared_by:
            return attempt._replace(
                outcome=Outcome.WRONG, detail=f"it said unsolvable, but {cleared_by[deal]} solved it"
            )
        if not witnesses[deal]:
            return attempt._replace(outcome=Outcome.UNKNOWN, detail="it said unsolvable, as it wrongly did elsewhere")
        return attempt if witnesses[deal] - {attempt.solver} else attempt._replace(detail=UNCONFIRMED)

    return [checked(each) for each in attempts]


def score(attempt: Attempt, limit: float) -> float:
    """An undecided deal costs twice the time limit, so that giving up never wins."""
    return attempt.seconds if attempt.decided else 2 * limit


def standings(attempts: list[Attempt], limit: float) -> list[Standing]:
    """Set by set, and then over all if there are several; the best solver first."""
    sets = list(dict.fromkeys(each.deal.set for each in attempts))
    solvers = list(dict.fromkeys(each.solver for each in attempts))
    table = []
    for name in [*sets, "all"] if len(sets) > 1 else sets:
        of_set = [each for each in attempts if name in (each.deal.set, "all")]
        rows = [_standing(name, [each for each in of_set if each.solver == solver], limit) for solver in solvers]
        table += sorted(rows, key=lambda row: row.score)
    return table


def _standing(name: str, attempts: list[Attempt], limit: float) -> Standing:
    count = Counter(each.outcome for each in attempts)
    decided = (count[Outcome.SOLVED], count[Outcome.UNSOLVABLE])
    others = (count[Outcome.UNKNOWN] + count[Outcome.TIMEOUT], count[Outcome.WRONG], count[Outcome.FAILED])
    return Standing(
        name, attempts[0].solver, *decided, *others, statistics.fmean(score(each, limit) for each in attempts)
    )
