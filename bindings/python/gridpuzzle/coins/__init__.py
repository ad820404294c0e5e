"""The coin-flip chessboard: flip one coin, so that a partner who sees only the coins can name a hidden key.

- To play the first part: `flip_for`. To play the second: `find_key`.
- To get a round: `random_puzzle`, `random_puzzles` for a class, or `make_puzzle` of given coins.
- To teach it: `explain` gives the steps and `working` their text. `check_flip` and `check_guess` mark an answer.
- To read coins: `read_coins` and `load_coins`. To show them: `draw` and `to_svg`.
- To print PDFs: `write_pdfs` for a round, `write_class_set` for many, and `write_lesson` for the method.
- To go between a cell and its square: `square_of` and `cell_of`.

Coins are 0 and 1 (heads) or bools, flat or in rows, up to `MAX_COINS` (2**24). Their number is a power of two, since no
strategy exists for any other. The arrays that come back print as H and T, and draw themselves in a notebook.

Squares are numbered from 0, row by row. Where a function takes a key, a flip or a guess, `(row, col)` does as well;
results are square numbers. `help(gridpuzzle)` has the conventions for seeds and errors.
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
