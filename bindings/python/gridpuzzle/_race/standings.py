"""Checks the solvers' verdicts against each other, and ranks them."""

import statistics
from collections import Counter
from typing import NamedTuple

from gridpuzzle._race.protocol import Outcome
from gridpuzzle._race.solvers import OURS, Attempt, Heat

HEARSAY = "only another command confirms it"


class Standing(NamedTuple):
    """One solver on one set. `score` is the mean, in seconds. Only `wrong` counts the controls too."""

    set: str
    solver: str
    solved: int
    unsolvable: int
    undecided: int
    wrong: int
    failed: int
    score: float


def cross_checked(heats: list[Heat]) -> list[Attempt]:
    """A solution refutes `unsolvable`. It stands if the library's solver agrees, or another that was never wrong."""
    heats = [Heat([_unless_refuted(each, heat) for each in heat.attempts], heat.ruling) for heat in heats]
    wrong = disqualified([each for heat in heats for each in heat.attempts])

    def checked(claim: Attempt, heat: Heat) -> Attempt:
        if claim.outcome is not Outcome.UNSOLVABLE or heat.ruling is Outcome.UNSOLVABLE:
            return claim
        witnesses = [each for each in heat.attempts if each.outcome is Outcome.UNSOLVABLE and each.solver not in wrong]
        if any(each.command != claim.command for each in witnesses):
            return claim._replace(detail=HEARSAY)
        return claim._replace(outcome=Outcome.UNCONFIRMED, detail="it said unsolvable, but no other solver confirms it")

    return [checked(each, heat) for heat in heats for each in heat.attempts]


def _unless_refuted(claim: Attempt, heat: Heat) -> Attempt:
    if claim.outcome is not Outcome.UNSOLVABLE:
        return claim
    refutations = [f"{each.solver} solved it" for each in heat.attempts if each.outcome is Outcome.SOLVED]
    if heat.ruling is Outcome.SOLVED:
        refutations.append(f"{OURS} solved it with more time")
    if claim.deal.is_known_solvable:
        refutations.append("it is known to be solvable" if claim.deal.is_control else "the file has a solution")
    if not refutations:
        return claim
    return claim._replace(outcome=Outcome.WRONG, detail=f"it said unsolvable, but {refutations[0]}")


def disqualified(attempts: list[Attempt]) -> list[str]:
    """The solvers that gave a wrong answer, on any set."""
    return list(dict.fromkeys(each.solver for each in attempts if each.outcome is Outcome.WRONG))


def scored(attempts: list[Attempt]) -> list[Attempt]:
    return [each for each in attempts if not each.deal.is_control]


def score(attempt: Attempt, limit: float) -> float:
    """An undecided deal costs twice the time limit, so that giving up never wins."""
    return attempt.seconds if attempt.decided else 2 * limit


def standings(attempts: list[Attempt], limit: float) -> list[Standing]:
    """Set by set, and then over all if there are several; each in the order of rank."""
    sets = list(dict.fromkeys(each.deal.set for each in attempts))
    solvers = list(dict.fromkeys(each.solver for each in attempts))
    table, last = [], disqualified(attempts)
    for name in [*sets, "all"] if len(sets) > 1 else sets:
        of_set = [each for each in attempts if name in (each.deal.set, "all")]
        rows = [_standing(name, [each for each in of_set if each.solver == solver], limit) for solver in solvers]
        table += sorted(rows, key=lambda row: (row.solver in last, row.score))
    return table


def _standing(name: str, attempts: list[Attempt], limit: float) -> Standing:
    count = Counter(each.outcome for each in scored(attempts))
    decided = (count[Outcome.SOLVED], count[Outcome.UNSOLVABLE])
    undecided = count[Outcome.UNCONFIRMED] + count[Outcome.UNKNOWN] + count[Outcome.TIMEOUT]
    wrong = sum(each.outcome is Outcome.WRONG for each in attempts)
    mean = statistics.fmean(score(each, limit) for each in scored(attempts))
    return Standing(name, attempts[0].solver, *decided, undecided, wrong, count[Outcome.FAILED], mean)
