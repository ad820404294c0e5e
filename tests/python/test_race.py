"""`gridpuzzle onet race`: a bad solver loses its deal, and never the race."""

import csv
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest

from gridpuzzle import onet
from gridpuzzle._race.deals import CONTROL_SEED, CONTROLS, SETS, Deal, named_set
from gridpuzzle._race.protocol import Outcome, judge_text, question
from gridpuzzle._race.report import summary
from gridpuzzle._race.solvers import Attempt, Heat
from gridpuzzle._race.standings import cross_checked, standings
from support import COMMAND, DATA, ROOT, clears

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the solvers here are shell scripts")

BOARD = onet.Board([[1, 1], [2, 2]])
EXAMPLE = shlex.join([sys.executable, str(ROOT / "examples" / "onet_race_solver.py")])


def script(text):
    return shlex.join(["sh", "-c", text])


def results():
    with open("race/results.csv", newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return state[:1] not in ("", "Z")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_solver_reads_the_rules_the_time_limit_and_the_rows():
    board = onet.Board([[1, 0, 1], [-1, 12, 12]], onet.Rules(max_turns=3, outside=False, gravity="up"))
    assert question(board, 0.5) == "2 3 3 0 up 0.5\n1 0 1\n-1 12 12\n"


@pytest.mark.parametrize(
    ("answer", "outcome", "detail"),
    [
        (b"0 0 0 1\n1 1 1 0", "solved", ""),
        (b"\xef\xbb\xbfsolvable\r\n# a comment\r\n\r\n 0 0\t0 1 \r\n1 0 1 1\r\n", "solved", ""),
        (b"unsolvable\n", "unsolvable", ""),
        (b"unknown", "unknown", ""),
        (b"solvable", "wrong", "its moves leave 4 tiles"),
        (b"0 0 0 1\n0 0 0 1", "wrong", "move 2 is illegal: (0, 0) is an empty cell"),
        (b"0 0 0 -1", "wrong", "off the board"),
        (b"", "failed", "no answer"),
        (b"\n0 0 0", "failed", "line 2 is no move"),
        (b"0 0 0 " + b"9" * 5000, "failed", "line 1 is no move"),
        (b"\xff\x00\x1b[2J", "failed", "line 1 is no move"),
        (b"unsolvable\n0 0 0 1", "failed", "line 2 follows the verdict"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_every_answer_is_replayed_or_refused(answer, outcome, detail):
    found, why = judge_text(BOARD, answer)
    assert found == outcome
    assert detail in why


def attempts_of(**outcomes):
    """A name that ends in an underscore stands for the same command again."""
    return [
        Attempt(Deal("set", number, BOARD), solver, 0.25, Outcome(outcome), "", (solver.rstrip("_"),))
        for solver, words in outcomes.items()
        for number, outcome in enumerate(words.split(), 1)
    ]


def judged(rulings, **outcomes):
    attempts = attempts_of(**outcomes)
    heats = [
        Heat([each for each in attempts if each.deal.number == number], Outcome(ruling))
        for number, ruling in enumerate(rulings.split(), 1)
    ]
    checked = cross_checked(heats)
    return [" ".join(each.outcome for each in checked if each.solver == solver) for solver in outcomes]


def test_unsolvable_stands_only_with_the_library_or_another_solver_that_was_never_wrong():
    assert judged(
        "unknown unsolvable unknown unknown solved",
        better="solved unsolvable unsolvable timeout timeout",
        guesser="unsolvable unsolvable unsolvable unsolvable unsolvable",
    ) == ["solved unsolvable unconfirmed timeout timeout", "wrong unsolvable unsolvable unconfirmed wrong"]
    assert judged("unknown", one="unsolvable", other="unsolvable") == ["unsolvable"] * 2
    assert judged("unknown", one="unsolvable", one_="unsolvable") == ["unconfirmed"] * 2
    assert judged("unknown solved", one="unsolvable solved", sloppy="unsolvable wrong")[0] == "unconfirmed solved"


def test_the_summary_names_verdicts_that_rest_on_another_command_alone():
    checked = cross_checked([Heat(attempts_of(one="unsolvable", other="unsolvable"), Outcome.UNKNOWN)])
    assert "Confirmed only by another command: 1 of the unsolvable verdicts of one\n" in summary(checked, 1, 0)


def test_one_wrong_answer_ranks_a_solver_last_on_every_set():
    attempts = attempts_of(fast="solved solved wrong", slow="unconfirmed timeout unknown")
    attempts += [each._replace(deal=Deal("other", 1, BOARD)) for each in attempts_of(fast="solved", slow="timeout")]
    assert [(row.solver, row.undecided) for row in standings(attempts, 1)] == [
        *[("slow", 3), ("fast", 0)],
        *[("slow", 1), ("fast", 0)],
        *[("slow", 4), ("fast", 0)],
    ]


def test_guessing_unsolvable_loses_even_with_an_accomplice(command):
    guessers = ["echo unsolvable", script("echo unsolvable")]
    flags = "--set left --deals 4 --seed 7 --timeout 0.2 --json"
    found = json.loads(command(f"onet race {flags} --solver", guessers[0], "--solver", guessers[1]).out)
    ours, *theirs = found["standings"]
    assert (ours["solver"], ours["solved"] + ours["unsolvable"] + ours["undecided"]) == ("gridpuzzle", 4)
    assert all(row["wrong"] >= 1 for row in theirs)
    controls = [row for row in results() if row["deal"].startswith("control")]
    assert {(row["outcome"], row["score"]) for row in controls} == {("wrong", "")}
    assert Path(f"race/left-{controls[0]['deal']}.txt").read_text().startswith("9 16 2 1 left")
    assert "Ranked last for a wrong answer: echo unsolvable\n" in Path("race/summary.txt").read_text()
    assert "but wrong" in Path("race/decided.svg").read_text()


@pytest.mark.parametrize(
    ("board", "outcome", "detail"),
    [
        (BOARD, "wrong", "gridpuzzle solved it with more time"),
        (onet.Board([[1, 2], [2, 1]]), "unsolvable", ""),
    ],
)
def test_the_library_gets_ten_times_the_limit_to_rule_on_a_claim(command, monkeypatch, board, outcome, detail):
    solve = onet.solve
    monkeypatch.setattr(onet, "solve", lambda b, max_nodes, timeout: solve(b, max_nodes=999 * (timeout == 600)))
    command("onet race --file - --timeout 60 --solver", "echo unsolvable", stdin=str(board))
    ours, theirs = results()
    assert (ours["outcome"], theirs["outcome"]) == ("unknown", outcome)
    assert theirs["detail"].endswith(detail)


@pytest.mark.parametrize(
    ("solution", "outcome"),
    [([[[0, 0], [0, 1]], [[1, 0], [1, 1]]], "wrong"), ([[[0, 0], [1, 1]], [[1, 0], [0, 1]]], "unconfirmed")],
)
def test_a_files_solution_refutes_unsolvable_if_it_holds(command, monkeypatch, solution, outcome):
    solve = onet.solve
    monkeypatch.setattr(onet, "solve", lambda board, **_: solve(board, max_nodes=0))
    level = json.dumps({"board": [[1, 1], [2, 2]], "solution": solution})
    _, out, err = command("onet race --file - --timeout 60 --json --solver", "echo unsolvable", stdin=level)
    found = json.loads(out)
    assert ("is not used: file-1" in err) == (outcome == "unconfirmed")
    assert [each["outcome"] for each in found["faults"] + found["unconfirmed"]] == [outcome]
    assert (found["standings"][1]["undecided"], found["standings"][1]["score"]) == (outcome == "unconfirmed", 120)
    assert ("unconfirmed: 1 of" in Path("race/summary.txt").read_text()) == (outcome == "unconfirmed")


@pytest.mark.parametrize(
    "mechanics",
    [
        {"ice": [[0, 0]]},
        {"stones": [[0, 2]]},
        {"neighbours_match": False},
        {"gravity_cycle": ["up", "down"]},
        {"regions": [[[0, 0], [1, 1], "down"]]},
    ],
    ids=str,
)
def test_mechanics_that_a_solver_cannot_be_told_are_refused(command, mechanics):
    levels = [{"board": [[1, 1], [2, 2]]}, {"board": [[1, 1, -1], [2, 2, -1]], "mechanics": mechanics}]
    status, _, err = command("onet race --file -", stdin=json.dumps(levels))
    assert (status, os.listdir()) == (2, [])
    assert "no board with mechanics" in err


def test_an_undecided_deal_scores_twice_the_limit_so_giving_up_never_wins():
    table = standings(
        attempts_of(quitter="unknown wrong failed solved", steady="solved solved solved unsolvable"), 0.25
    )
    assert table == [("set", "steady", 3, 1, 0, 0, 0, 0.25), ("set", "quitter", 1, 0, 1, 1, 1, 1.75 / 4)]


def scored_boards(name, count):
    return [deal.board for deal in named_set(name, count, 7) if not deal.is_control]


@pytest.mark.parametrize("name", SETS)
def test_each_set_has_solvable_controls_that_look_like_its_deals(name):
    lines = [line.split() for line in (DATA / "race-controls.txt").read_text().splitlines()]
    survey, solved = onet.Survey(*SETS[name], CONTROL_SEED), []
    for _, number, *cells in (words for words in lines if words[0] == name.replace("hard", "classic")):
        ends = [divmod(int(cell), survey.cols) for cell in cells]
        solved.append(survey.board(int(number)))
        assert clears(solved[-1], zip(ends[::2], ends[1::2], strict=True))
    chosen = []
    for seed in range(20):
        first, *rest = named_set(name, 5, seed)
        chosen += (controls := [deal.board for deal in rest if deal.is_control])
        assert len({*map(str, controls)}) == CONTROLS
        assert {(board.shape, board.rules) for board in controls} == {(first.board.shape, first.board.rules)}
    assert {*map(str, chosen)} == {*map(str, solved)}


@pytest.mark.parametrize("name", ["left", "right", "inward_horizontal"])
def test_a_short_search_does_not_solve_the_controls_of_a_set_that_rewards_guessing(name):
    controls = [deal.board for deal in named_set(name, 1, 0) if deal.is_control]
    assert {onet.solve(board, max_nodes=300_000).verdict for board in controls} == {"unknown"}


def test_golden_sets():
    assert list(SETS) == ["classic", "hard", "large", *list(onet.Gravity)[1:]]
    for name, size in {"classic": (8, 18, 36), "large": (16, 30, 60), "left": (9, 16, 36)}.items():
        rules = onet.Rules(gravity="left" if name == "left" else "none")
        assert scored_boards(name, 2) == [*map(onet.Survey(*size, rules, 7).board, (0, 1))]
    hard = scored_boards("hard", 99)
    assert (len(hard), hard[0]) == (50, onet.Survey(8, 18, 36, onet.Rules(), 1).board(825))


def test_each_bad_solver_loses_its_deal_and_the_race_goes_on(command):
    solvers = {
        EXAMPLE: ("solved", ""),
        script("echo first >&2; echo out of luck >&2; exit 3"): ("failed", "it exited with status 3: out of luck"),
        script("kill -KILL $$"): ("failed", "signal 9 ended it"),
        "yes": ("failed", "more than 1048576 bytes"),
        "echo hello": ("failed", "line 1 is no move of four numbers: 'hello'"),
        "echo unsolvable": ("wrong", "it said unsolvable, but"),
        "echo 0 0 1 1": ("wrong", "move 1 is illegal"),
        "./no-program": ("failed", "could not be started"),
        script("head -c 999999 /dev/zero >&2; sleep 600 & echo $! >child; echo 0 0 0 1; echo 1 0 1 1"): ("solved", ""),
    }
    Path("no-program").write_bytes(b"\0")
    Path("no-program").chmod(0o755)
    flags = [word for solver in solvers for word in ("--solver", solver)]
    status, out, _ = command("onet race --file - --timeout 600", *flags, stdin=str(BOARD))
    ours, *theirs = results()
    assert (status, ours["solver"], ours["outcome"]) == (0, "gridpuzzle", "solved")
    for row, (solver, (outcome, detail)) in zip(theirs, solvers.items(), strict=True):
        assert (row["solver"], row["outcome"]) == (solver, outcome)
        assert detail in row["detail"]
        assert (float(row["score"]) == 1200) == (outcome != "solved") == (f"file-1: {solver}: {outcome}: " in out)
    assert Path("race/summary.txt").read_text("utf-8") == out
    assert Path("race/file-1.txt").read_text() == question(BOARD, 600)
    wait_until(lambda: not is_running(Path("child").read_text().strip()))


@pytest.mark.parametrize("solver", ["sleep 600", script("yes >&2"), script("exec >&- 2>&-; sleep 600")])
def test_a_solver_that_hangs_runs_out_of_time(command, solver):
    status, out, _ = command("onet race --set large --set up --deals 1 --timeout 0.05 --json --solver", solver)
    rows = [row for row in json.loads(out)["standings"] if row["solver"] == solver]
    assert status == 0
    assert [(row["set"], row["undecided"], row["score"]) for row in rows] == [
        ("large", 1, 0.1),
        ("up", 1, 0.1),
        ("all", 2, 0.1),
    ]


def test_the_example_proves_a_board_unsolvable_under_the_given_rules(command):
    command("onet race --file - --timeout 600 --no-outside --solver", EXAMPLE, stdin="A#A")
    assert [(row["outcome"], row["detail"]) for row in results()] == [("unsolvable", "")] * 2


def test_every_board_of_a_file_is_a_deal(command):
    command("onet race --file - --shape 2x2 --timeout 600", stdin="AABB\nABBA\nABAB\n")
    outcomes = [(row["deal"], row["outcome"]) for row in results()]
    assert outcomes == [("1", "solved"), ("2", "unsolvable"), ("3", "solved")]


def test_the_plot_and_the_csv_keep_a_solvers_name_as_text(command, monkeypatch):
    Path("=quit").write_text("#!/bin/sh\necho unknown")
    Path("=quit").chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path.cwd()}{os.pathsep}{os.environ['PATH']}")
    name = "=quit '<script>' &猫\x1b"
    command("onet race --deals 2 --seed 1 --timeout 600 --solver", name, "--solver", name)
    shown = name.replace("\x1b", "\\x1b")
    assert [row["solver"] for row in results()[:3]] == ["gridpuzzle", f"'{shown}", f"'{shown} (2)"]
    texts = [element.text for element in ElementTree.parse("race/decided.svg").iter()]
    assert {"gridpuzzle: 2 of 2", f"{shown}: 0 of 2"} <= set(texts)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--solver missing.py", "'missing.py' is no program that can be run"),
        ("--solver '", "no closing quotation"),
        ("--solver=", "is no program"),
        ("--timeout 0", "must be above 0"),
        ("--timeout nan", "must be above 0"),
        ("--deals 0", "--deals is 0"),
        ("--set tiny", "invalid choice"),
        ("--gravity down", "a named set has rules of its own"),
        ("--out earlier", "summary.txt exists already"),
        ("--out earlier/summary.txt", "earlier/summary.txt"),
    ],
)
def test_a_race_that_cannot_be_run_is_refused_at_the_start(command, flags, cause):
    Path("earlier").mkdir()
    Path("earlier/summary.txt").write_text("kept")
    status, out, err = command(f"onet race {flags}")
    assert (status, out, err.count("\n"), os.listdir()) == (2, "", 1, ["earlier"])
    assert cause in err
    assert Path("earlier/summary.txt").read_text() == "kept"


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_race_ends_its_solver_and_reports_the_finished_deals(how, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    solver = script("if mkdir once; then echo unknown; else echo $$ >new; mv new pid; exec sleep 600; fi")
    flags = ["--seed", "1", "--timeout", "600", "--solver", solver]
    with subprocess.Popen([*COMMAND, "onet", "race", *flags], stdout=subprocess.DEVNULL) as race:
        wait_until(Path("pid").exists)
        race.send_signal(how)
    assert (race.returncode, len(results())) == (128 + how, 2)
    assert "cut short" in Path("race/summary.txt").read_text()
    wait_until(lambda: not is_running(Path("pid").read_text().strip()))
