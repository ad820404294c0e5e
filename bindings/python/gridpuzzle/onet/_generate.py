"""Solvable deals, and how hard they are."""

# mypy: disable-error-code="assignment"

from __future__ import annotations  # keeps ArrayLike short in help()

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, SupportsIndex, TypeAlias

from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import Seed, Stop, Timeout, instance, integer, real, seed_or_fresh, shown, timeout_seconds
from gridpuzzle._errors import Error
from gridpuzzle._values import IntField, RemembersSeed
from gridpuzzle.onet._board import MAX_SIDE, Board, checked_board
from gridpuzzle.onet._mechanics import Mechanics, checked_mechanics
from gridpuzzle.onet._rules import Move, Rules, rules_or_classic
from gridpuzzle.onet._variant import board_from

KindsOrTiles: TypeAlias = SupportsIndex | Iterable[SupportsIndex] | Mapping[int, int]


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
    kinds: KindsOrTiles,
    *,
    seed: Seed = None,
    rules: Rules | None = None,
    mechanics: Mechanics | None = None,
    band: Band | None = None,
    timeout: Timeout = None,
    stop: Stop = None,
) -> Puzzle:
    """Deals a full rectangle that can be cleared. The keywords are those of `fill`."""
    layout = _core.full_layout(integer("rows", rows), integer("cols", cols))
    return fill(layout, kinds, seed=seed, rules=rules, mechanics=mechanics, band=band, timeout=timeout, stop=stop)


def fill(
    layout: ArrayLike,
    kinds: KindsOrTiles,
    *,
    seed: Seed = None,
    rules: Rules | None = None,
    mechanics: Mechanics | None = None,
    band: Band | None = None,
    timeout: Timeout = None,
    stop: Stop = None,
) -> Puzzle:
    """Deals kinds 1 to `kinds` onto the layout's cells above 0, so that they can be cleared; holes and walls stay.

    In place of their number, `kinds` may list the very tiles to deal, or map each kind to its count. With `mechanics`,
    the board is a Variant. With a `band`, it deals until a rating falls in it. If no deal is found within the
    generator's bounded effort, within `timeout` seconds, or before `stop()` returns true, that is an Error.
    """
    cells, tiles, seed = _arrays.tiles("layout", layout), _kinds_or_tiles(kinds), seed_or_fresh(seed)
    rules, mechanics = rules_or_classic(rules), checked_mechanics(mechanics)
    if band is None:
        board, solution = _core.fill(cells, tiles, seed, rules, mechanics, timeout_seconds(timeout), stop)
        return Puzzle(board_from(board), solution, seed)
    if mechanics is not None or isinstance(tiles, list):
        raise Error("a band takes a number of kinds and no mechanics; onet.steer deals any level for a difficulty")
    deal = (cells, tiles, seed, rules)
    band = instance("band", band, Band)
    shares = (real("lowest", band.lowest), real("highest", band.highest))
    effort = (integer("playouts", band.playouts), integer("max_deals", band.max_deals))
    board, solution, rating = _core.fill_in_band(*deal, (*shares, *effort), timeout_seconds(timeout), stop)
    return Puzzle(board_from(board), solution, seed, Rating(*rating))


def _kinds_or_tiles(kinds: Any) -> int | list[int]:
    if isinstance(kinds, Mapping):
        kinds = Counter(
            {kind: integer(f"the count of kind {shown(kind)}", n, 0) for kind, n in kinds.items()}
        ).elements()
    if isinstance(kinds, str | bytes) or not isinstance(kinds, Iterable) or getattr(kinds, "ndim", 1) == 0:
        return integer("kinds", kinds)
    tiles = [integer("each tile", tile, 1, _arrays.HIGHEST_KIND) for tile in islice(kinds, MAX_SIDE**2 + 1)]
    if len(tiles) > MAX_SIDE**2:
        raise Error(f"there are too many tiles: the largest board has {MAX_SIDE**2} cells")
    return tiles


def rate(
    board: Board,
    playouts: SupportsIndex = _core.DEFAULT_PLAYOUTS,
    *,
    seed: Seed = None,
    timeout: Timeout = None,
    stop: Stop = None,
) -> Rating:
    """Plays the board out at random. After `timeout` seconds, or once `stop()` is true, it counts what is finished."""
    playouts, seed = integer("playouts", playouts), seed_or_fresh(seed)
    return Rating(*_core.rate(checked_board(board), seed, playouts, timeout_seconds(timeout), stop))._from_seed(seed)
