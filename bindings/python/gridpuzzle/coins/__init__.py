"""The coin-flip chessboard: flip one coin, so that a partner who sees only the coins can name a hidden key.

Coins are 0 or 1 (heads), flat or in rows, and there are 2**k of them. Squares are numbered from 0, row by row. Where a
function takes a square, `(row, col)` does as well.
"""

from gridpuzzle._pdf.paper import Paper
from gridpuzzle._values import publish as _publish
from gridpuzzle.coins._board import draw, to_svg
from gridpuzzle.coins._files import write_class_set, write_lesson, write_pdfs
from gridpuzzle.coins._puzzle import Puzzle, cell_of, make_puzzle, random_puzzle, random_puzzles, square_of
from gridpuzzle.coins._region import Axis, Region
from gridpuzzle.coins._strategy import (
    MAX_COINS,
    Feedback,
    Step,
    check_flip,
    check_guess,
    explain,
    find_key,
    flip_for,
    working,
)
from gridpuzzle.coins._text import load_coins, read_coins

__all__ = [
    "MAX_COINS",
    "Axis",
    "Feedback",
    "Paper",
    "Puzzle",
    "Region",
    "Step",
    "cell_of",
    "check_flip",
    "check_guess",
    "draw",
    "explain",
    "find_key",
    "flip_for",
    "load_coins",
    "make_puzzle",
    "random_puzzle",
    "random_puzzles",
    "read_coins",
    "square_of",
    "to_svg",
    "working",
    "write_class_set",
    "write_lesson",
    "write_pdfs",
]

_publish(__name__)
