"""The strategy, at once and bit by bit, and the marking of a person's answer."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle.coins._board import Square, square_number
from gridpuzzle.coins._region import Axis, Region

MAX_COINS: int = _core.MAX_COINS


@dataclass(frozen=True)
class Step:
    """One `bit` of the square numbers: `region` holds the squares that have it, and `heads` of them show heads.

    `parity` is whether that count is odd. `key_bit` and `flip_bit` are whether the key, and the coin to flip, lie in
    the region.
    """

    bit: int
    region: Region
    heads: int
    parity: bool
    key_bit: bool
    flip_bit: bool


@dataclass(frozen=True)
class Feedback:
    """How an answer fared, and is true if it was `correct`. `answer` is the right square.

    The `miscounted` regions hold just one of that square and the given one. `message` has a line for each.
    """

    correct: bool
    answer: int
    miscounted: list[Step]
    message: str

    def __bool__(self) -> bool:
        return self.correct


def find_key(coins: ArrayLike) -> int:
    """The square that the board names: the XOR of the numbers of the squares that show heads."""
    return _core.find_key(_arrays.coins(coins))


def flip_for(coins: ArrayLike, key: Square) -> int:
    """The number of the one square to flip so that the board names `key`: square 0 if it already does."""
    board = _arrays.coins(coins)
    return _core.flip_for(board, square_number("key", board, key))


def explain(coins: ArrayLike, key: Square | None = None) -> list[Step]:
    """One step for each bit, lowest first: how the first player finds the flip, or without a key the second the key."""
    board = _arrays.coins(coins)
    return _steps(_core.explain(board, None if key is None else square_number("key", board, key)))


def working(coins: ArrayLike, key: Square | None = None) -> str:
    """What `explain` gives, as text for a person: the board, the count of each region, and the way to the answer."""
    board = _arrays.coins(coins)
    return _core.coins_working(board, None if key is None else square_number("key", board, key))


def check_flip(coins: ArrayLike, key: Square, flip: Square) -> Feedback:
    """Marks the first player's choice of `flip` on the starting coins."""
    board = _arrays.coins(coins)
    return _feedback(*_core.check_flip(board, square_number("key", board, key), square_number("flip", board, flip)))


def check_guess(coins: ArrayLike, guess: Square) -> Feedback:
    """Marks the second player's `guess` on the coins after the flip."""
    board = _arrays.coins(coins)
    return _feedback(*_core.check_guess(board, square_number("guess", board, guess)))


def _feedback(correct: bool, answer: int, miscounted: list[Any], message: str) -> Feedback:
    return Feedback(correct, answer, _steps(miscounted), message)


def _steps(plain: list[Any]) -> list[Step]:
    return [
        Step(bit, Region(Axis.ROWS if of_rows else Axis.COLUMNS, stripe, lines), heads, *bits)
        for bit, (of_rows, stripe, lines), heads, bits in plain
    ]
