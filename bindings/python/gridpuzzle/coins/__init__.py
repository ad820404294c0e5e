"""The coin-flip chessboard: flip one coin, so that a partner who sees only the coins can name a hidden key.

Coins are 0 or 1 (heads), flat or in rows, and there are 2**k of them. Squares are numbered from 0, row by row.
"""

from gridpuzzle._values import publish as _publish
from gridpuzzle.coins._files import Paper, write_pdfs
from gridpuzzle.coins._puzzle import Puzzle, cell_of, make_puzzle, random_puzzle, square_of
from gridpuzzle.coins._strategy import MAX_COINS, Axis, Region, Step, explain, find_key, flip_for
from gridpuzzle.coins._text import load_coins, read_coins

__all__ = [
    "MAX_COINS",
    "Axis",
    "Paper",
    "Puzzle",
    "Region",
    "Step",
    "cell_of",
    "explain",
    "find_key",
    "flip_for",
    "load_coins",
    "make_puzzle",
    "random_puzzle",
    "read_coins",
    "square_of",
    "write_pdfs",
]

_publish(__name__)
