"""Coins as text and as a picture."""

from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import instance, integer
from gridpuzzle._values import CellLike
from gridpuzzle.coins._region import Region, plain_region

# The number of a square, or its `(row, col)`.
Square: TypeAlias = SupportsIndex | CellLike


class _Coins(np.ndarray[Any, np.dtype[np.bool_]]):
    """An array that prints as H and T, and draws itself in a notebook. What is computed from it is a plain array."""

    def _is_board(self) -> bool:
        return self.ndim == 2 and self.dtype == bool and 0 < self.size <= _core.MAX_DRAWN_COINS

    def __str__(self) -> str:
        return _core.write_coins(_arrays.coins(self)).rstrip() if self._is_board() else str(np.asarray(self))

    def __repr__(self) -> str:
        return repr(np.asarray(self))

    def _repr_svg_(self) -> str | None:
        return to_svg(self) if self._is_board() else None

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return np.asarray(array)[()] if array.ndim == 0 else np.asarray(array)

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        return np.asarray(self).__reduce_ex__(protocol)


def as_board(coins: _arrays.Flags) -> _arrays.Flags:
    return coins.view(_Coins)


def square_number(name: str, board: _arrays.Flags, square: Square) -> int:
    cell: Any = square
    is_cell = isinstance(square, tuple | list) or (isinstance(square, np.ndarray) and square.ndim > 0)
    return _core.square_of(board, cell) if is_cell else integer(name, square)


def draw(coins: ArrayLike, *, key: Square | None = None, flip: Square | None = None) -> str:
    """H and T under 1-based headers. The `key` is `[H]`, the coin to `flip` is `(H)`, and one that is both `{H}`."""
    return _core.draw_coins(*_marked(coins, key, flip))


def to_svg(
    coins: ArrayLike, *, key: Square | None = None, flip: Square | None = None, region: Region | None = None
) -> str:
    """A self-contained SVG image of up to 65,536 coins.

    The coin of the `key` is orange, the square to `flip` purple, and a `region` blue.
    """
    shaded = None if region is None else plain_region(instance("region", region, Region))
    return _core.coins_svg(*_marked(coins, key, flip), shaded)


def _marked(coins: ArrayLike, key: Square | None, flip: Square | None) -> tuple[_arrays.Flags, int | None, int | None]:
    board = _arrays.coins(coins)
    return (
        board,
        None if key is None else square_number("key", board, key),
        None if flip is None else square_number("flip", board, flip),
    )
