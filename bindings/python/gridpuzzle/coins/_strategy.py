"""The strategy, at once and bit by bit."""

from dataclasses import dataclass
from enum import StrEnum, auto

from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import integer
from gridpuzzle._values import Cell

MAX_COINS: int = _core.MAX_COINS


class Axis(StrEnum):
    """Whether a region is made of whole columns or whole rows."""

    COLUMNS = auto()
    ROWS = auto()


@dataclass(frozen=True)
class Region:
    """Half of the board in stripes: of its `lines` columns or rows, leave out `stripe`, take `stripe`, and so on.

    `cell in region` tests a cell, and `str(region)` is 1-based text such as `columns 3-4, 7-8`.
    """

    axis: Axis
    stripe: int
    lines: int

    def __contains__(self, cell: Cell) -> bool:
        return _core.region_contains(self.axis == Axis.ROWS, self.stripe, self.lines, cell)

    def __str__(self) -> str:
        return _core.region_text(self.axis == Axis.ROWS, self.stripe, self.lines)


@dataclass(frozen=True)
class Step:
    """One bit of the square numbers: `region` holds the squares that have it, and `heads` of them show heads.

    `parity` is whether that count is odd. `key_bit` and `flip_bit` are whether the key, and the coin to flip, lie in
    the region.
    """

    bit: int
    region: Region
    heads: int
    parity: bool
    key_bit: bool
    flip_bit: bool


def find_key(coins: ArrayLike) -> int:
    """The square that the board names: the XOR of the numbers of the squares that show heads."""
    return _core.find_key(_arrays.coins(coins))


def flip_for(coins: ArrayLike, key: int) -> int:
    """The one square to flip so that the board names `key`: square 0 if it already does."""
    return _core.flip_for(_arrays.coins(coins), integer("key", key))


def explain(coins: ArrayLike, key: int) -> list[Step]:
    """Why `flip_for(coins, key)` is the coin to flip: one step for each bit, lowest first."""
    return [
        Step(bit, Region(Axis.ROWS if of_rows else Axis.COLUMNS, stripe, lines), heads, *bits)
        for bit, (of_rows, stripe, lines), heads, bits in _core.explain(_arrays.coins(coins), integer("key", key))
    ]
