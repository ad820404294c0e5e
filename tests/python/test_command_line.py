"""The `gridpuzzle` command."""

import contextlib
import json
import os
import shlex
import signal
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

import gridpuzzle as gp
from gridpuzzle import onet
from gridpuzzle._cli import _parser
from support import COMMAND, clears

COMMANDS = {
    "onet": "generate solve draw rate survey race",
    "memory": "play pdf simulate",
    "coins": "pdf lesson play explain flip find",
}
NASTY = ["<script>", "a&b", 'it\'s "x"', "\x1b[2J"]
NASTY_BOARD = json.dumps([[label, label] for label in NASTY])


def test_every_help_has_examples_that_parse(command):
    assert command("--version").out == f"gridpuzzle {gp.__version__}\n"
    for words in ["", *COMMANDS, *(f"{puzzle} {name}" for puzzle in COMMANDS for name in COMMANDS[puzzle].split())]:
        status, out, _ = command(words, "--help")
        assert status == 0
        for example in out.split("examples:\n")[1].replace("|", "\n").splitlines():
            assert _parser().parse_args(shlex.split(example.split(">")[0])[1:]).run


def test_a_generated_board_is_solved_under_the_given_rules(command):
    board = command("onet generate --level hard --seed 7 --gravity down").out
    expected = onet.generate(10, 12, 10, seed=7, rules=onet.Rules(gravity="down")).board
    assert board == f"{expected}// gridpuzzle " + '{"rules": {"max_turns": 2, "outside": true, "gravity": "down"}}\n'
    found = json.loads(command("onet solve - --json --gravity down", stdin=board).out)
    assert found["verdict"] == "solvable"
    assert clears(expected, found["moves"])


def test_a_layout_is_filled(command):
    board = json.loads(command("onet generate --layout - --json --seed 1", stdin="X.X\nX#X").out)
    assert (board["board"], board["seed"]) == ([[1, 0, 1], [1, -1, 1]], 1)


@pytest.mark.parametrize(
    "words", ["onet generate", "onet rate -", "onet survey --deals 9", "memory simulate --games 9"]
)
def test_a_fresh_seed_is_shown_and_repeats_the_run(command, words):
    board = str(onet.generate(6, 8, 12, seed=1).board)
    first = command(words, "--json", stdin=board)
    assert first.err == f"seed: {json.loads(first.out)['seed']}\n"
    assert command(words, "--json", "--seed", first.err.split()[1], stdin=board) == (0, first.out, "")


@pytest.mark.parametrize(
    ("board", "flags", "answer"),
    [
        ("fig,.,fig", "", "solvable in 1 move; rows and columns count from 1\n1. (1, "),
        ("1.000e+00 1.000e+00", "", ")  1\n"),
        ("fig,kiwi,fig", "", "odd number of tiles: kiwi\n"),
        ("AB\nBA", "", "unsolvable: no order of moves"),
        ("A#A", "--no-outside", "unsolvable"),
        ("A#A", "--max-turns 1", "unsolvable"),
        ("AoxA", "--empty o --wall x", "solvable in 1 move"),
        ("ABAB\nBABA\nCCDD", "--max-nodes 0", "unknown: the search stopped"),
    ],
)
def test_any_verdict_is_a_job_done(command, board, flags, answer):
    status, out, err = command(f"onet solve - {flags}", stdin=board)
    assert (status, err) == (0, "")
    assert answer in out


def test_moves_are_named_by_the_tiles_that_have_fallen_there(command):
    found = json.loads(command("onet solve - --json --gravity down --max-turns 0", stdin="B.\nAA\n#B").out)
    assert found["verdict"] == "unsolvable"
    found = json.loads(command("onet solve - --json --gravity down --max-turns 0", stdin="B.\nAA\n.B").out)
    assert found["labels"] == ["A", "B"]


def test_a_survey_shows_its_hard_deals(command):
    found = json.loads(command("onet survey --deals 50 --seed 1 --json").out)
    hardest = found["hardest"][0]
    board = command("onet survey --seed 1 --show", hardest["number"]).out
    assert found["solvable"] + found["unsolvable"] == 50
    assert json.loads(command("onet solve - --json", stdin=board).out)["nodes"] == hardest["nodes"]


def test_labels_and_titles_stay_text(command):
    picture = ElementTree.fromstring(command("onet draw - --svg --title", "".join(NASTY), stdin=NASTY_BOARD).out)
    assert not [element for element in picture.iter() if "script" in element.tag]
    assert "<script>a&b" in "".join(picture.itertext())
    answer = command("onet solve - --json", stdin=NASTY_BOARD).out
    assert sorted(json.loads(answer)["labels"]) == sorted(NASTY)
    for shown in (
        command("onet solve -", stdin=NASTY_BOARD).out,
        command("onet solve - --exact", stdin=json.dumps([NASTY])).out,
        command("onet draw -", stdin=NASTY_BOARD).out,
        command("onet solve", "\x1b[2J").err,
        command("coins find -", stdin=NASTY_BOARD.replace("<script>", "\\u001b[2J")).err,
        command("coins pdf --out", "\x1b[2J").out,
    ):
        assert "\x1b" not in shown + answer
        assert "\\x1b[2J" in shown


def test_coins_count_from_1_for_people_and_from_0_in_json(command):
    assert command("coins flip - --key 2,1", stdin="TH\nTT").out == "flip the coin at row 2, column 2\n"
    assert json.loads(command("coins find - --json", stdin="TH\nTH").out) == {"key": [1, 0], "square": 2}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "required"),
        ("onet shuffle", "invalid choice"),
        ("coins find - --colour", "unrecognized arguments: --colour; see gridpuzzle coins find --help"),
        ("memory play extra", "extra; see gridpuzzle memory play --help"),
        ("coins --colour find -", "--colour; see gridpuzzle coins --help"),
        ("memory play --\x1b[2J", "--\\x1b[2J; see"),
        ("onet solve missing.txt", "missing.txt: No such file"),
        ("onet solve .", "directory"),
        ("onet solve - --timeout -1", "timeout is -1"),
        ("onet generate --rows 3 --cols 3", "odd number of tiles"),
        ("onet generate --rows 4", "both --rows and --cols"),
        ("onet generate --level easy --rows 4 --cols 4", "only one of"),
        ("onet generate --seed -1", "seed is -1"),
        ("onet generate --seed x", "invalid int"),
        ("onet generate --json --svg", "not both"),
        ("onet generate --clear-share 2 1", "band"),
        ("onet survey --show 1", "--seed"),
        ("memory play --letters A", "2 different letters"),
        ("memory play --letters A\udcff", "not a character"),
        ("coins flip - --key 3,1", "row 3 is off the board: rows run from 1 to 2"),
        ("coins flip - --key 1", "not a row and a column"),
        ("coins pdf --out file", "Not a directory"),
        ("coins pdf --out . --size 3", "no strategy exists for 9 coins"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(command, words, cause):
    Path("file").touch()
    status, out, err = command(words, stdin="HT\nTH")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("words", ["onet generate --seed 1", "memory play --seed 1", "--help"])
def test_a_closed_pipe_is_no_error_to_report(words):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, *words.split()], stdout=writer, stderr=subprocess.PIPE, input=b"")
    os.close(writer)
    assert done.stderr == b""


def broken_stream(how):
    if how == "full":
        return os.open("/dev/full", os.O_WRONLY)
    reader, writer = os.pipe()
    os.close(reader)
    return writer


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("how", ["full", "closed"])
@pytest.mark.parametrize(("words", "status", "lines"), [("onet generate", 0, 6), ("onet solve missing.txt", 2, 0)])
def test_broken_standard_error_changes_neither_status_nor_result(how, words, status, lines):
    stream = broken_stream(how)
    done = subprocess.run([*COMMAND, *words.split()], stdout=subprocess.PIPE, stderr=stream)
    os.close(stream)
    assert (done.returncode, done.stdout.count(b"\n")) == (status, lines)


def test_a_windows_console_is_told_to_show_colours_before_anything_is_printed(command, monkeypatch):
    monkeypatch.setattr("colorama.just_fix_windows_console", lambda: print("colours on"))
    assert command("memory play --seed 1", stdin="q").out.startswith("colours on")


def test_a_terminal_gets_a_progress_bar_and_ctrl_c_ends_the_work():
    termios = pytest.importorskip("termios")
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    with subprocess.Popen(
        [*COMMAND, "onet", "survey", "--deals", "100000000", "--timeout", "60"], stderr=terminal
    ) as job:
        os.close(terminal)
        shown = b""
        while b"deals/s" not in shown:
            shown += os.read(screen, 4096)
        job.send_signal(signal.SIGINT)
        with contextlib.suppress(OSError):  # the terminal has closed
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert job.returncode == 130
    assert b"seed: " in shown
    assert b"Traceback" not in shown


@pytest.mark.parametrize(
    ("words", "stdin", "keys"),
    [
        ("onet generate", "", "board rules solution seed"),
        (
            "onet solve -",
            "1 1",
            "verdict moves labels odd_labels nodes reason cells longest_line board rules solution blockades",
        ),
        ("onet draw -", "1 1", "board rules labels"),
        ("onet rate -", "1 1", "clear_share mean_moves playouts effort risk seed board rules"),
        ("onet survey --seed 1 --show 0", "", "board rules"),
        (
            "onet survey --rows 2 --cols 2 --deals 1",
            "",
            "rows cols kinds layout rules mechanics seed deals solvable unsolvable unknown unsolvable_share interval "
            "hardest",
        ),
        ("memory simulate --games 1", "", "games wins win_rate mean_moves seed"),
        ("coins flip - --key 2,1", "TH\nTT", "flip square"),
        ("coins find -", "TH\nTH", "key square"),
    ],
)
def test_json_has_the_keys_that_the_manual_lists(command, words, stdin, keys):
    assert set(json.loads(command(words, "--json", stdin=stdin).out)) == set(keys.split())


def test_the_json_of_a_check_gives_each_level_its_effort_and_risk(command):
    level = {"name": "", "verdict": "solvable", "effort": 1, "risk": 0, "faults": []}
    assert json.loads(command("onet check - --json", stdin="1 1").out) == {"levels": [level], "failed": 0}
