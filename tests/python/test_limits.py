"""Input past a limit is refused by a process that has 1 GB of memory and 5 seconds of processor time."""

import os
import subprocess
import sys

import pytest

from gridpuzzle import memory
from support import COMMAND

resource = pytest.importorskip("resource")

MIB = 1 << 20


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


def run_capped(command, stdin=subprocess.DEVNULL):
    # NumPy's linear algebra would reserve memory for each core.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    return subprocess.run(command, stdin=stdin, capture_output=True, text=True, preexec_fn=cap, env=environment)


def refusal(words, *more, stdin=subprocess.DEVNULL):
    done = run_capped([*COMMAND, *words.split(), *more], stdin)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


def test_a_huge_file_is_refused(tmp_path):
    with open(tmp_path / "huge", "wb") as file:
        file.truncate(1 << 30)
    assert "the limit is 1048576 bytes" in refusal("onet solve", tmp_path / "huge")


@pytest.mark.parametrize("words", ["onet solve -", "coins find -", "memory play --seed 1"])
def test_endless_standard_input_is_refused(words):
    with open("/dev/zero", "rb") as zeros:
        assert "the limit is 1048576 bytes" in refusal(words, stdin=zeros)


TEXTS = {
    "nested brackets": ("[" * 100_000, "the limit is 64"),
    "a header of 10^9 rows": ("1000000000 2\n1 1 2\n2 3 3\n", "header"),
    "many rows": ("1 1\n" * (MIB // 4), "the limit is 1024"),
    "many listed rows": ("[" + "[1]," * 49_000 + "]", "the limit is 1024"),
    "a full text of lists": ("[" + "[1]," * (MIB // 4 - 1) + "]", "the limit is 100000"),
    "a full text of values": ("[" + "1\n" * (MIB // 2 - 1) + "]", "the limit is 100000"),
    "a full text of blanks": ("[" + "," * (MIB - 2) + "]", "the limit is 100000"),
    "a long row": ("1," * (MIB // 2), "the limit is 1024"),
    "a large board": (("1 " * 700 + "\n") * 700, "the limit is 62"),
    "open quotes": ("[" + '"\\' * (MIB // 2 - 1), "never closed"),
}


@pytest.mark.parametrize(("text", "cause"), TEXTS.values(), ids=TEXTS)
def test_text_past_a_limit_is_refused(tmp_path, text, cause):
    (tmp_path / "board").write_text(text)
    assert cause in refusal("onet solve", tmp_path / "board")


@pytest.mark.parametrize(
    "words",
    [
        "onet generate --rows 1000000000 --cols 1000000000",
        "onet generate --kinds 1000000000",
        "onet survey --rows 1000000000",
        "memory play --rows 1000000000",
        "memory simulate --rows 1000000000",
    ],
)
def test_huge_sizes_are_refused(words):
    assert "1000000000" in refusal(words)


def last_words_of(code):
    imports = "from itertools import count, repeat; from gridpuzzle import coins, memory, onet"
    return run_capped([sys.executable, "-c", f"{imports}; board = onet.Board([[1, 1]]); {code}"]).stderr.splitlines()[
        -1
    ]


CALLS = {
    "coins.random_puzzles(10**9)": "at most 1000000",
    "coins.random_puzzles(10**5, 1024, 1024)": "268435456 coins in all",
    "onet.Board.from_labels(['AA'], groups=repeat([]))": "the limit is 100000",
    "onet.Board.from_labels(['AA'], groups=[repeat('A')])": "the limit is 100000",
    "onet.Board.from_labels(['AA'], groups=[range(n << 16, n + 1 << 16) for n in range(9999)])": "100000 labels in all",
    "board.to_svg(labels=repeat('A'))": "the limit is 100000",
    "board.to_animated_svg([], labels=repeat('A'))": "the limit is 100000",
    "onet.diagnose(board, labels=repeat('A'))": "the limit is 100000",
    "board.to_svg(repeat((0, 0)))": "path is too long",
    "board.draw(repeat((0, 0)))": "path is too long",
    "memory.Game(1024, 1024, ['x' * 10**6, 'y'])": "the limit is 1024",
    "memory.Game.from_letters([['x' * 10**6] * 100] * 100)": "a letter has 1000000 characters",
    "memory.Game.from_deck(['x' * 10**6, *range(9999)])": "a letter has 1000000 characters",
}


@pytest.mark.parametrize(("call", "cause"), CALLS.items(), ids=CALLS)
def test_a_call_that_would_fill_the_memory_is_refused(call, cause):
    assert (words := last_words_of(call)).startswith("gridpuzzle.Error")
    assert cause in words


def test_a_memory_save_takes_no_more_memory_to_read_than_its_length_suggests():
    save = """'gridpuzzle memory game 1\\nsize 300 300\\nletters "' + 'x' * 10**6 + '"' + ' 1' * 89_999"""
    assert "the text ends before 'deck'" in last_words_of(f"memory.Game.restore({save})")


def test_a_memory_save_of_any_length_opens():
    game = memory.Game(2, 2, ["x" * (33 * MIB), "y" * (33 * MIB)], seed=1)
    assert len(save := game.save()) > 128 * MIB
    assert memory.Game.restore(save) == game
