"""Deciding whether a board can be cleared."""

import sys
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import SupportsIndex

from gridpuzzle import _core
from gridpuzzle._arguments import MAX_COUNT, Stop, Timeout, integer, timeout_seconds
from gridpuzzle.onet._board import Board, checked_board
from gridpuzzle.onet._rules import Move


class Verdict(StrEnum):
    """`SOLVABLE` comes with a solution, and `UNSOLVABLE` is proved. `UNKNOWN` means only that a limit ran out."""

    SOLVABLE = auto()
    UNSOLVABLE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Solution:
    """The `verdict` of `solve`, found at a cost of `nodes`.

    `moves` clear a solvable board when played in order. `odd_kinds` have an odd number of tiles; any such kind makes a
    board unsolvable, and usually means that it was misread.
    """

    verdict: Verdict
    moves: list[Move]
    nodes: int
    odd_kinds: list[int]


def node_limit(max_nodes: SupportsIndex | None) -> int:
    return MAX_COUNT if max_nodes is None else integer("max_nodes", max_nodes, 0, MAX_COUNT)


def solve(
    board: Board,
    *,
    max_nodes: SupportsIndex | None = _core.DEFAULT_MAX_NODES,
    timeout: Timeout = None,
    stop: Stop = None,
    max_table_bytes: SupportsIndex = _core.DEFAULT_TABLE_BYTES,
) -> Solution:
    """Decides a board under its own rules and mechanics, and leaves it as it is.

    The verdict is unknown after `max_nodes` (None for no limit), after `timeout` seconds, or once `stop()` is true. A
    node is a fixed amount of work, and the default of 50 million takes some tens of seconds at most. The search
    remembers up to `max_table_bytes`, 256 MiB by default; a small table makes it slower, never wrong.
    """
    table_bytes = integer("max_table_bytes", max_table_bytes, 0, sys.maxsize)
    limits = (node_limit(max_nodes), table_bytes, timeout_seconds(timeout), stop)
    verdict, moves, nodes, odd_kinds = _core.solve(checked_board(board), *limits)
    return Solution(Verdict(verdict), moves, nodes, odd_kinds)
