"""Solvable deals: any, one in a band, or one of a given effort."""

# mypy: disable-error-code="assignment"

from __future__ import annotations  # keeps ArrayLike short in help()

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, SupportsFloat, SupportsIndex, TypeAlias

from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import (
    Seed,
    Stop,
    Timeout,
    flag,
    instance,
    integer,
    real,
    seed_or_fresh,
    shown,
    timeout_seconds,
)
from gridpuzzle._errors import Error
from gridpuzzle._values import IntField
from gridpuzzle.onet._board import MAX_SIDE, Board, parts_of
from gridpuzzle.onet._mechanics import Mechanics
from gridpuzzle.onet._rating import Rating
from gridpuzzle.onet._rules import Move, Rules

Kinds: TypeAlias = SupportsIndex | Iterable[SupportsIndex] | Mapping[int, int]


@dataclass(frozen=True)
class Band:
    """A range of `Rating.clear_share` to deal for, from `lowest` to `highest` with both ends included.

    Each deal is rated by so many `playouts`. If none of `max_deals` is in the band, that is an Error that gives the
    range seen. It works with any tiles and mechanics.
    """

    lowest: float = 0
    highest: float = 1
    playouts: IntField = _core.DEFAULT_PLAYOUTS
    max_deals: IntField = _core.DEFAULT_MAX_DEALS


@dataclass(frozen=True)
class Puzzle:
    """A `board`, a `solution` that clears it when played in order, and the `seed` that names it.

    A band and `steer` also give its `rating`, which is otherwise None.
    """

    board: Board
    solution: list[Move]
    seed: int
    rating: Rating | None = None

    def _repr_svg_(self) -> str:
        return self.board.to_svg()


def generate(
    rows: SupportsIndex,
    cols: SupportsIndex,
    kinds: Kinds,
    *,
    seed: Seed = None,
    rules: Rules | None = None,
    mechanics: Mechanics | None = None,
    band: Band | None = None,
    timeout: Timeout = None,
    stop: Stop = None,
) -> Puzzle:
    """Deals a full rectangle that can be cleared, of up to 62 rows and columns and an even number of cells.

    `kinds` is their number, a list of the very tiles, or counts such as `{1: 8, 2: 4}`. It and `rules`, `mechanics`,
    `band`, `timeout` and `stop` are as for `fill`.
    """
    layout = _core.full_layout(integer("rows", rows), integer("cols", cols))
    return fill(layout, kinds, seed=seed, rules=rules, mechanics=mechanics, band=band, timeout=timeout, stop=stop)


def fill(
    layout: ArrayLike,
    kinds: Kinds,
    *,
    seed: Seed = None,
    rules: Rules | None = None,
    mechanics: Mechanics | None = None,
    band: Band | None = None,
    timeout: Timeout = None,
    stop: Stop = None,
) -> Puzzle:
    """Deals kinds 1 to `kinds` onto the layout's cells above 0, so that they can be cleared; holes and walls stay.

    There may be up to half as many kinds as tiles, and they are shared as evenly as pairs allow. In place of their
    number, `kinds` may list the very tiles to deal, or map each kind to its count. An odd number of tiles, or of one
    kind, is an Error.

    A layout that is a Board brings whichever of its `rules` and `mechanics` are not given. Each kind's labels go to its
    new tiles in reading order; if some kind that is dealt has no label, the deal has none.

    With a `band`, it deals until a rating falls in it. If no deal is found within the generator's bounded work, within
    `timeout` seconds, or before `stop()` returns true, that is an Error.
    """
    given, seed = parts_of("layout", layout, rules, mechanics), seed_or_fresh(seed)
    deal = (given.cells, given.rules, given.mechanics, _kinds_or_tiles(kinds), seed)
    if band is None:
        board, solution = _core.fill(*deal, timeout_seconds(timeout), stop)
        return Puzzle(given.dealt(board), solution, seed)
    band = instance("band", band, Band)
    shares = (real("lowest", band.lowest), real("highest", band.highest))
    limits = (integer("playouts", band.playouts), integer("max_deals", band.max_deals))
    board, solution, rating = _core.fill_in_band(*deal, (*shares, *limits), timeout_seconds(timeout), stop)
    return Puzzle(given.dealt(board), solution, seed, Rating(*rating))


def steer(
    layout: ArrayLike,
    kinds: Kinds,
    effort: SupportsFloat,
    *,
    seed: Seed = None,
    rules: Rules | None = None,
    mechanics: Mechanics | None = None,
    closest: bool = False,
    timeout: Timeout = None,
    stop: Stop = None,
) -> Puzzle:
    """Deals as `fill` does, with its `rules` and `mechanics`, and exchanges tiles until the `rating` has this effort.

    Ending more than 6% from the effort is an Error that gives the range reached, and so is the end of `timeout` or a
    true `stop()`. With `closest`, each gives the nearest deal found instead. `Rating` gives the scale.
    """
    given, seed = parts_of("layout", layout, rules, mechanics), seed_or_fresh(seed)
    deal = (given.cells, given.rules, given.mechanics, _kinds_or_tiles(kinds), seed)
    aim = (real("effort", effort), flag("closest", closest))
    board, solution, rating = _core.steer(*deal, *aim, timeout_seconds(timeout), stop)
    return Puzzle(given.dealt(board), solution, seed, Rating(*rating))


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
