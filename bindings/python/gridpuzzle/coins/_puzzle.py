"""One round, with its answer."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import Seed, integer, seed_or_fresh
from gridpuzzle._errors import Error
from gridpuzzle._values import Cell, CellLike, HoldsArrays
from gridpuzzle.coins._board import Square, as_board, square_number, to_svg

_MOST_RANDOM_PUZZLES = 1_000_000
_MOST_RANDOM_COINS = 1 << 28


@dataclass(frozen=True, eq=False)
class Puzzle(HoldsArrays):
    """The judge lays out `coins` (True is heads) and picks the square `key`.

    The first player turns the coin on square `flip`, and the second player sees `flipped`. A random puzzle has its
    `seed`, which takes no part in `==`. Printed or drawn, a puzzle shows its answer.
    """

    coins: _arrays.Flags
    key: int
    flip: int
    flipped: _arrays.Flags
    seed: int | None = field(default=None, compare=False)

    def __str__(self) -> str:
        if np.size(self.coins) > _core.MAX_DRAWN_COINS:
            return repr(self)
        return _core.coin_puzzle_text(_arrays.coins(self.coins), self.key, self.flip).rstrip()

    def _repr_svg_(self) -> str | None:
        return None if np.size(self.coins) > _core.MAX_DRAWN_COINS else to_svg(self.coins, key=self.key, flip=self.flip)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Boards are pickled as plain arrays."""
        vars(self).update({name: as_board(held) if type(held) is np.ndarray else held for name, held in state.items()})


def make_puzzle(coins: ArrayLike, key: Square) -> Puzzle:
    """The puzzle of given coins and a given key. Flat coins become one row."""
    board = _arrays.coins(coins)
    return _puzzle(*_core.make_puzzle(board, square_number("key", board, key)))


def random_puzzle(rows: SupportsIndex = 8, cols: SupportsIndex = 8, *, seed: Seed = None) -> Puzzle:
    """Fair coins and a random key. Both sides are powers of two."""
    return next(endless_puzzles(rows, cols, seed))


def random_puzzles(
    count: SupportsIndex, rows: SupportsIndex = 8, cols: SupportsIndex = 8, *, seed: Seed = None
) -> list[Puzzle]:
    """Puzzles for a class. The first is `random_puzzle` of that seed, and a larger count only adds to the list.

    The limits are a million puzzles, and 2**28 coins in all.
    """
    count, puzzles = integer("count", count, 1, _MOST_RANDOM_PUZZLES), endless_puzzles(rows, cols, seed)
    first = next(puzzles)
    if count * (size := first.coins.size) > _MOST_RANDOM_COINS:
        raise Error(f"{count} puzzles of {size} coins are too many: the limit is {_MOST_RANDOM_COINS} coins in all")
    return [first, *islice(puzzles, count - 1)]


def endless_puzzles(rows: SupportsIndex, cols: SupportsIndex, seed: Seed) -> Iterator[Puzzle]:
    size, state = (integer("rows", rows), integer("cols", cols)), seed_or_fresh(seed)
    while True:
        plain, following = _core.random_puzzle(*size, state)
        yield _puzzle(*plain, state)
        state = following


def square_of(coins: ArrayLike, cell: CellLike) -> int:
    """The number of the square at `(row, col)`. A cell off the board is an Error."""
    return _core.square_of(_arrays.coins(coins), cell)


def cell_of(coins: ArrayLike, square: SupportsIndex) -> Cell:
    """The `(row, col)` of a square. One off the board is an Error."""
    return _core.cell_of(_arrays.coins(coins), integer("square", square))


def _puzzle(coins: _arrays.Flags, key: int, flip: int, flipped: _arrays.Flags, seed: int | None = None) -> Puzzle:
    return Puzzle(as_board(coins), key, flip, as_board(flipped), seed)
