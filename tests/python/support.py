"""What several test files need."""

import os
import subprocess
import sys
from pathlib import Path

from gridpuzzle import onet

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
COMMAND = [sys.executable, "-m", "gridpuzzle"]
COMPILER = os.environ.get("CXX", "c++")


def run(command, **settings):
    """The output of a program that must succeed."""
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", check=False, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def golden_deals():
    """Tuples of rows, cols, kinds, seed, gravity and the tiles."""
    lines = [line.split() for line in (DATA / "golden-deals.txt").read_text().splitlines() if not line.startswith("#")]
    return [(*map(int, words[:4]), words[4], [*map(int, words[5:])]) for words in lines]


def clears(board, moves):
    board = board.copy()
    for move in moves:
        board.play(move)
    return board.cleared


def endless_board():
    """A board that keeps the solver busy for far longer than any test waits."""
    rules = onet.Rules(outside=False, gravity="down")
    return onet.survey(40, 40, 200, 1, seed=1, rules=rules, max_nodes=0).board(0)
