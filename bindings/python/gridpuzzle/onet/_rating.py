"""How hard a board is."""

from dataclasses import dataclass, field
from typing import Any, SupportsIndex

from gridpuzzle import _core
from gridpuzzle._arguments import Seed, Stop, Timeout, integer, seed_or_fresh, timeout_seconds
from gridpuzzle.onet._board import Board, checked_board

# The medians over many deals, rounded. They give an effort its scale.
USUAL_EFFORTS = {"easy": 80, "medium": 210, "hard": 430}
SCALE = ", ".join(f"{level} is about {effort}" for level, effort in USUAL_EFFORTS.items())


def set_rated_state(value: object, state: dict[str, Any]) -> None:
    """Unpickles a Rating or a LevelReport. Those of earlier releases have no `risk`, or no `rating`."""
    if state.keys().isdisjoint({"risk", "rating"}):
        from gridpuzzle.onet._old_pickles import rated_state

        state = rated_state(state)
    vars(value).update(state)


@dataclass(frozen=True)
class Rating:
    """How a player fares who inspects pairs of equal tiles in random order, and plays the first that links.

    `effort` says how hard the board is: the pairs inspected to clear it, on average, or 0 if that is not known. The
    easy level has about 80, the medium 210 and the hard 430. After a dead end, the tiles that are left count at the
    average rate. It is a model, and has not been checked against people.

    `risk` is the share of the finished `playouts` that met a dead end, and `clear_share` the rest; easy and hard levels
    hardly differ in them. `mean_moves` were on offer in a position. `seed` repeats a rating that `rate` gave, and takes
    no part in `==`.
    """

    clear_share: float
    mean_moves: float
    playouts: int
    effort: float = 0
    risk: float = 0
    seed: int | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return f"effort {self.effort:,.0f} ({SCALE}); {self.risk:.1%} risk of a dead end"

    __setstate__ = set_rated_state


def rate(
    board: Board,
    playouts: SupportsIndex = _core.DEFAULT_PLAYOUTS,
    *,
    seed: Seed = None,
    timeout: Timeout = None,
    stop: Stop = None,
) -> Rating:
    """Says how hard a board is, by playing it out at random: see the `effort` and the `risk` of the result.

    After `timeout` seconds, or once `stop()` is true, it counts the playouts that are finished.
    """
    playouts, seed = integer("playouts", playouts), seed_or_fresh(seed)
    return Rating(*_core.rate(checked_board(board), seed, playouts, timeout_seconds(timeout), stop), seed)
