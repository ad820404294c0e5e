"""`gridpuzzle onet race`."""

import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gridpuzzle import onet
from gridpuzzle._arguments import integer, printable
from gridpuzzle._cli.onet_files import known_solution, read_levels
from gridpuzzle._cli.onet_rules import rules_of
from gridpuzzle._cli.parsing import Commands, Options, Parser, add_command
from gridpuzzle._cli.streams import name_of, note, print_json, progress, seeded
from gridpuzzle._errors import Error
from gridpuzzle._race import report
from gridpuzzle._race.deals import MOST_DEALS, SETS, Deal, named_set
from gridpuzzle._race.protocol import question
from gridpuzzle._race.solvers import Attempt, Heat, Solver, line_up, run_heat
from gridpuzzle._race.standings import cross_checked, standings
from gridpuzzle._writing import check_writable, write_all

_RESULTS = ("results.csv", "summary.txt", "decided.svg")
_DEFAULT_DEALS = 20
_LONGEST_SECONDS = 86_400


def add_race(commands: Commands) -> Parser:
    parser = add_command(
        commands,
        "race",
        _race,
        "time solvers of your own beside the library's, and check their answers",
        "onet race --solver 'python solver.py'",
        "onet race --solver ./first --solver ./second --set hard --set left --deals 50 --timeout 2 --out results",
    )
    command = "to run for each deal, split as a shell would but run without one; repeatable"
    parser.add_argument("--solver", action="append", default=[], metavar="COMMAND", help=command)
    sets = "%(choices)s; repeatable (default: classic, unless there is a --file)"
    parser.add_argument("--set", action="append", default=[], choices=list(SETS), metavar="NAME", help=sets)
    parser.add_argument("--file", metavar="FILE", help="race on the boards of this file; - for standard input")
    parser.add_number(
        "--deals", f"the deals of each set, up to {MOST_DEALS:,} (default: {_DEFAULT_DEALS}, and all of a file)"
    )
    parser.add_argument(
        "--timeout",
        type=float,
        default=1,
        metavar="SECONDS",
        help=f"for each deal, above 0 and up to {_LONGEST_SECONDS:,} (default: 1)",
    )
    parser.add_argument("--out", default="race", metavar="DIR", help="the folder for the results (default: race)")
    parser.add_argument("--force", action="store_true", help="replace the results of an earlier race")
    parser.add_seed()
    parser.add_json()
    return parser


def _race(options: Options) -> None:
    if not 0 < options.timeout <= _LONGEST_SECONDS:
        raise Error(f"--timeout is {options.timeout:g}, but must be above 0 and at most {_LONGEST_SECONDS} seconds")
    if not options.file and rules_of(options) != onet.Rules():
        raise Error("a named set has rules of its own: the rule flags are for --file, and each gravity is a --set")
    solvers = line_up(options.solver)
    sets = list(dict.fromkeys(options.set or ([] if options.file else ["classic"])))
    leaves_nothing_to_chance = set(sets) <= {"hard"}
    with seeded(options.seed or 0 if leaves_nothing_to_chance else options.seed) as seed:
        deals = _deals(options, sets, seed)
        _prepare(options, deals, solvers)
        heats: list[Heat] = []
        try:
            with _exit_on_terminate(), progress("deals", len(deals)) as advance:
                for deal in deals:
                    heats.append(run_heat(solvers, deal, options.timeout))
                    advance(1)
        finally:
            if heats:  # after Ctrl-C, those of the deals that every solver has had
                _publish(cross_checked(heats), len(deals) - len(heats), options, seed)


def _deals(options: Options, sets: list[str], seed: int) -> list[Deal]:
    count = None if options.deals is None else integer("--deals", options.deals, 1, MOST_DEALS)
    levels = read_levels(options.file, options, every=True)[:count] if options.file else []
    if any(level.board.mechanics != onet.Mechanics() for level in levels):
        raise Error(
            f"{name_of(options.file)}: a race takes no board with mechanics, since a solver is told only its rules"
        )
    own = [Deal("file", number, each.board, bool(known_solution(each))) for number, each in enumerate(levels, 1)]
    if spoilt := [
        deal.name for deal, level in zip(own, levels, strict=True) if level.solution and not deal.is_known_solvable
    ]:
        note(f"the file's solution does not clear the board, and is not used: {', '.join(spoilt[:5])}")
    return [*(deal for name in sets for deal in named_set(name, count or _DEFAULT_DEALS, seed)), *own]


def _prepare(options: Options, deals: list[Deal], solvers: list[Solver]) -> None:
    """Refuses before the race, and not after it. Any deal may turn out to have a fault, and so a file."""
    folder = Path(options.out)
    paths = [folder / name for name in (*_RESULTS, *map(_file_of, deals))]
    try:
        check_writable(paths, options.force, [options.file, *(word for each in solvers for word in each.command)])
    except FileExistsError as error:
        raise Error(f"{error.filename} exists already: add --force to replace it, or choose another --out") from None
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()


def _file_of(deal: Deal) -> str:
    return f"{deal.name}.txt"


@contextmanager
def _exit_on_terminate() -> Iterator[None]:
    """A solver has a process group of its own, and would outlive a race that the signal had simply ended."""
    before = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _publish(attempts: list[Attempt], deals_left: int, options: Options, seed: int) -> None:
    from gridpuzzle._race import plot  # ReportLab is slow to import, and only needed here

    limit, faults = options.timeout, report.faults(attempts)
    summary = report.summary(attempts, limit, deals_left)
    files = dict(zip(_RESULTS, (report.as_csv(attempts, limit), summary, plot.as_svg(attempts, limit)), strict=True))
    inputs = {_file_of(each.deal): question(each.deal.board, limit) for each in faults}
    try:
        write_all(Path(options.out), {name: text.encode() for name, text in (files | inputs).items()}, options.force)
    finally:  # a long race is not lost to a full disk
        if options.json:
            table = [row._asdict() for row in standings(attempts, limit)]
            print_json(
                standings=table, faults=_named(faults), unconfirmed=_named(report.unconfirmed(attempts)), seed=seed
            )
        else:
            print(summary, end="")
    also = ", and the input of each deal with a fault" if inputs else ""
    note(f"wrote {', '.join(_RESULTS)}{also} to {printable(options.out)}")


def _named(attempts: list[Attempt]) -> list[dict[str, str]]:
    return [{"deal": a.deal.name, "solver": a.solver, "outcome": a.outcome, "detail": a.detail} for a in attempts]
