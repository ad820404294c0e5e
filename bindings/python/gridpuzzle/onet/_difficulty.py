"""How hard a board is for a simulated player, and deals of the effort asked for."""

from dataclasses import dataclass, field
from typing import SupportsFloat, SupportsIndex

from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import Seed, Stop, Timeout, flag, integer, real, seed_or_fresh, timeout_seconds
from gridpuzzle._values import RemembersSeed
from gridpuzzle.onet._board import Board, checked_board
from gridpuzzle.onet._generate import KindsOrTiles, Puzzle, _kinds_or_tiles
from gridpuzzle.onet._mechanics import Mechanics, checked_mechanics
from gridpuzzle.onet._rules import Rules, rules_or_classic
from gridpuzzle.onet._variant import board_from


@dataclass(frozen=True)
class Difficulty(RemembersSeed):
    """How a player fares who inspects pairs of equal tiles in random order, and plays the first that links.

    `effort` is the pairs inspected to clear the board, on average, and `risk` the share of playouts that met a dead
    end. It is a model, and has not been checked against people. `seed` repeats a result of `difficulty`.
    """

    effort: float
    risk: float


@dataclass(frozen=True)
class SteeredPuzzle(Puzzle):
    """A Puzzle, and the difficulty that steering reached."""

    difficulty: Difficulty = field(kw_only=True)


def difficulty(
    board: Board,
    playouts: SupportsIndex | None = None,
    *,
    seed: Seed = None,
    timeout: Timeout = None,
    stop: Stop = None,
) -> Difficulty:
    """Plays the board out `playouts` times, or else 48 to 400 times, as its size allows.

    After `timeout` seconds, or once `stop()` is true, the result rests on the playouts that are finished.
    """
    count, seed = None if playouts is None else integer("playouts", playouts), seed_or_fresh(seed)
    found = _core.difficulty(checked_board(board), seed, count, timeout_seconds(timeout), stop)
    return Difficulty(*found)._from_seed(seed)


def steer(
    layout: ArrayLike,
    kinds: KindsOrTiles,
    effort: SupportsFloat,
    *,
    seed: Seed = None,
    rules: Rules | None = None,
    mechanics: Mechanics | None = None,
    closest: bool = False,
    timeout: Timeout = None,
    stop: Stop = None,
) -> SteeredPuzzle:
    """Deals as `fill` does, and then exchanges tiles until the deal has this effort.

    An effort out of reach is an Error that gives the range, and so is the end of `timeout` or a true `stop()`. With
    `closest`, each gives the nearest deal found instead.
    """
    deal = (_arrays.tiles("layout", layout), _kinds_or_tiles(kinds), real("effort", effort))
    seed = seed_or_fresh(seed)
    options = (rules_or_classic(rules), checked_mechanics(mechanics), flag("closest", closest))
    board, solution, reached = _core.steer(*deal, seed, *options, timeout_seconds(timeout), stop)
    return SteeredPuzzle(board_from(board), solution, seed, difficulty=Difficulty(*reached))
