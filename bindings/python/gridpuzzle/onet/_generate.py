"""Solvable deals, and how hard they are."""

# mypy: disable-error-code="assignment"

from dataclasses import dataclass
from typing import SupportsIndex

from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import Seed, Stop, Timeout, instance, integer, real, seed_or_fresh, timeout_seconds
from gridpuzzle._values import IntField, RemembersSeed
from gridpuzzle.onet._board import Board, checked_board
from gridpuzzle.onet._rules import Move, Rules, rules_or_classic


@dataclass(frozen=True)
class Rating(RemembersSeed):
    """How a player fares who picks every move at random.

    `clear_share` of the `playouts` cleared the board, so lower is harder; `mean_moves` were on offer in a position.
    `seed` repeats a rating that `rate` gave.
    """

    clear_share: float
    mean_moves: float
    playouts: int


@dataclass(frozen=True)
class Band:
    """A range of `Rating.clear_share`, both ends included, and how much to spend on finding a deal in it."""

    lowest: float = 0
    highest: float = 1
    playouts: IntField = _core.DEFAULT_PLAYOUTS
    max_deals: IntField = _core.DEFAULT_MAX_DEALS


@dataclass(frozen=True)
class Puzzle:
    """A board, the moves that clear it, and the seed that names it. A deal in a band also has its rating."""

    board: Board
    solution: list[Move]
    seed: int
    rating: Rating | None = None

    def _repr_svg_(self) -> str:
        return self.board.to_svg()


def generate(
    rows: SupportsIndex,
    cols: SupportsIndex,
    kinds: SupportsIndex,
    *,
    seed: Seed = None,
    rules: Rules | None = None,
    band: Band | None = None,
    timeout: Timeout = None,
    stop: Stop = None,
) -> Puzzle:
    """Deals a full rectangle that can be cleared. The keywords are those of `fill`."""
    layout = _core.full_layout(integer("rows", rows), integer("cols", cols))
    return fill(layout, kinds, seed=seed, rules=rules, band=band, timeout=timeout, stop=stop)


def fill(
    layout: ArrayLike,
    kinds: SupportsIndex,
    *,
    seed: Seed = None,
    rules: Rules | None = None,
    band: Band | None = None,
    timeout: Timeout = None,
    stop: Stop = None,
) -> Puzzle:
    """Deals kinds 1 to `kinds` onto the layout's cells above 0, so that they can be cleared; holes and walls stay.

    With a `band`, it deals until a rating falls in it. If no deal is found within the generator's bounded effort,
    within `timeout` seconds, or before `stop()` returns true, that is an Error.
    """
    seed = seed_or_fresh(seed)
    deal = (_arrays.tiles("layout", layout), integer("kinds", kinds), seed, rules_or_classic(rules))
    if band is None:
        board, solution = _core.fill(*deal, timeout_seconds(timeout), stop)
        return Puzzle(Board(board), solution, seed)
    band = instance("band", band, Band)
    shares = (real("lowest", band.lowest), real("highest", band.highest))
    effort = (integer("playouts", band.playouts), integer("max_deals", band.max_deals))
    board, solution, rating = _core.fill_in_band(*deal, (*shares, *effort), timeout_seconds(timeout), stop)
    return Puzzle(Board(board), solution, seed, Rating(*rating))


def rate(
    board: Board,
    playouts: SupportsIndex = _core.DEFAULT_PLAYOUTS,
    *,
    seed: Seed = None,
    timeout: Timeout = None,
    stop: Stop = None,
) -> Rating:
    """Plays the board out at random. After `timeout` seconds, or once `stop()` is true, it counts what is finished."""
    board, playouts, seed = checked_board(board), integer("playouts", playouts), seed_or_fresh(seed)
    return Rating(*_core.rate(board, seed, playouts, timeout_seconds(timeout), stop))._from_seed(seed)
