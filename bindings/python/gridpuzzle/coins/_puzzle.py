"""One round, with its answer."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import integer, seed_or_fresh
from gridpuzzle._values import Cell, HoldsArrays


@dataclass(frozen=True, eq=False)
class Puzzle(HoldsArrays):
    """The judge lays out `coins` (True is heads) and picks the square `key`.

    The first player turns the coin on square `flip`, and the second player sees `flipped`.
    """

    coins: _arrays.Flags
    key: int
    flip: int
    flipped: _arrays.Flags


def make_puzzle(coins: ArrayLike, key: int) -> Puzzle:
    """The puzzle of given coins and a given key. Flat coins become one row."""
    return Puzzle(*_core.make_puzzle(_arrays.coins(coins), integer("key", key)))


def random_puzzle(rows: int = 8, cols: int = 8, *, seed: int | None = None) -> Puzzle:
    """Fair coins and a random key. Both sides are powers of two."""
    return Puzzle(*_core.random_puzzle(integer("rows", rows), integer("cols", cols), seed_or_fresh(seed)))


def square_of(coins: ArrayLike, cell: Cell) -> int:
    """The number of the square at `(row, col)`."""
    return _core.square_of(_arrays.coins(coins), cell)


def cell_of(coins: ArrayLike, square: int) -> Cell:
    """The `(row, col)` of a square."""
    return _core.cell_of(_arrays.coins(coins), integer("square", square))
