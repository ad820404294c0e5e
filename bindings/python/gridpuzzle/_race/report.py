"""A race as text: the summary and the CSV."""

import csv
import io
from collections import Counter

from gridpuzzle._race.protocol import Outcome
from gridpuzzle._race.solvers import Attempt
from gridpuzzle._race.standings import HEARSAY, Standing, disqualified, score, standings

_FAULTS_SHOWN = 5
_FAULTS = (Outcome.WRONG, Outcome.FAILED)


def faults(attempts: list[Attempt]) -> list[Attempt]:
    return [each for each in attempts if each.outcome in _FAULTS]


def unconfirmed(attempts: list[Attempt]) -> list[Attempt]:
    return [each for each in attempts if each.outcome is Outcome.UNCONFIRMED]


def summary(attempts: list[Attempt], limit: float, deals_left: int) -> str:
    lines = _table(standings(attempts, limit))
    lines += ["", f"The score is the mean seconds for a deal; one that was not decided counts as {2 * limit:g}."]
    if deals_left:
        lines.append(f"The race was cut short, so guesses may have gone unnoticed. Deals not run: {deals_left}")
    if any(each.deal.is_control and each.outcome is Outcome.WRONG for each in attempts):
        lines.append("The column wrong also counts the controls: solvable deals that are not scored.")
    lines += [f"Ranked last for a wrong answer: {solver}" for solver in disqualified(attempts)]
    for solver, count in Counter(each.solver for each in unconfirmed(attempts)).items():
        lines.append(
            f"Counted as undecided, since they are unconfirmed: {count} of the unsolvable verdicts of {solver}"
        )
    for solver, count in Counter(each.solver for each in attempts if each.detail == HEARSAY).items():
        lines.append(f"Confirmed only by another command: {count} of the unsolvable verdicts of {solver}")
    seen: Counter[tuple[str, Outcome]] = Counter()
    for each in faults(attempts):
        seen[each.solver, each.outcome] += 1
        if seen[each.solver, each.outcome] <= _FAULTS_SHOWN:
            lines.append(f"{each.deal.name}: {each.solver}: {each.outcome}: {each.detail}")
    if left_out := sum(max(0, count - _FAULTS_SHOWN) for count in seen.values()):
        lines.append(f"The CSV names {left_out} more.")
    return "\n".join(lines) + "\n"


def _table(rows: list[Standing]) -> list[str]:
    cells = [Standing._fields, *((*map(str, row[:-1]), f"{row.score:.4f}") for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    layout = "  ".join(f"{{:{'<' if place < 2 else '>'}{width}}}" for place, width in enumerate(widths))
    return [layout.format(*row) for row in cells]


def as_csv(attempts: list[Attempt], limit: float) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["set", "deal", "solver", "outcome", "seconds", "score", "detail"])
    for each in attempts:
        if each.deal.is_control and each.outcome not in _FAULTS:
            continue
        # A spreadsheet would take such a name for a formula.
        solver = f"'{each.solver}" if each.solver.lstrip().startswith(tuple("=+-@")) else each.solver
        times = (f"{each.seconds:.6f}", "" if each.deal.is_control else f"{score(each, limit):.6f}")
        writer.writerow([each.deal.set, each.deal.label, solver, each.outcome, *times, each.detail])
    return text.getvalue()
