"""A solver for `gridpuzzle onet race --solver "python onet_race_solver.py"`: a plain depth-first search."""

import sys
from collections.abc import Hashable
from typing import Any

from gridpuzzle import onet


def read_board() -> onet.Board:
    heading: list[Any] = input().split()
    _rows, _cols, max_turns, outside, gravity, _seconds = heading
    rules = onet.Rules(max_turns=int(max_turns), outside=outside == "1", gravity=gravity)
    return onet.Board([[int(cell) for cell in line.split()] for line in sys.stdin], rules)


def clear(board: onet.Board, dead_ends: set[Hashable]) -> list[onet.Move] | None:
    if board.cleared:
        return []
    if board.key() not in dead_ends:
        for move in board.moves():
            after = board.copy()
            after.play(move)
            if (rest := clear(after, dead_ends)) is not None:
                return [move, *rest]
        dead_ends.add(board.key())
    return None


if __name__ == "__main__":
    sys.setrecursionlimit(onet.MAX_SIDE**2)
    moves = clear(read_board(), set())
    print("unsolvable" if moves is None else "solvable")
    for a, b in moves or []:
        print(*a, *b)
