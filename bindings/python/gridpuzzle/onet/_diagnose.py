"""Saying why a board cannot be cleared."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import SupportsIndex

from gridpuzzle import _core
from gridpuzzle._arguments import Stop, Timeout, timeout_seconds
from gridpuzzle._values import Cell
from gridpuzzle.onet._board import Board, checked_board
from gridpuzzle.onet._rules import Move
from gridpuzzle.onet._solve import Verdict, node_limit


@dataclass(frozen=True)
class Diagnosis:
    """The `verdict` of `diagnose`, and the `reason` for it.

    The reason is for people, so its rows and columns count from 1, and its wording may change. `cells` hold the tiles
    that it is about, where they start; there are none unless the board is unsolvable. `moves` are a solution, or else
    the longest line of play found.

    `blockades` prove `unsolvable` for a board without gravity or mechanics: each lists pairs of which a solution would
    need one, and no pairing of all tiles has one of each. They may be `[]`, as for an odd kind. They are None where
    there is no such proof, which can also happen if a kind has more than 64 tiles.
    """

    verdict: Verdict
    reason: str
    cells: list[Cell]
    moves: list[Move]
    blockades: list[list[Move]] | None = field(default=None, repr=False)


def diagnose(
    board: Board,
    *,
    max_nodes: SupportsIndex | None = _core.DEFAULT_MAX_NODES,
    timeout: Timeout = None,
    stop: Stop = None,
    labels: Iterable[str] = (),
) -> Diagnosis:
    """Gives the verdict of `solve`, and says why.

    The verdict is unknown after `max_nodes` (None for no limit), after `timeout` seconds, or once `stop()` is true;
    these hold for the whole call. `labels` name the kinds in the reason, as in `Board.to_svg`, and are the board's own
    by default.
    """
    names, limits = checked_board(board)._captions(labels), (node_limit(max_nodes), timeout_seconds(timeout), stop)
    verdict, reason, cells, moves, blockades = _core.diagnose(board, names, *limits)
    return Diagnosis(Verdict(verdict), reason, cells, moves, blockades)
