"""Draws the three pages. Each mark has a shape as well as a colour, so that a grey print shows it too."""

import io

import numpy as np
from reportlab.lib import pagesizes
from reportlab.lib.colors import HexColor, black, white
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from gridpuzzle._arrays import Flags
from gridpuzzle._values import Cell
from gridpuzzle.coins._puzzle import Puzzle, cell_of
from gridpuzzle.coins._strategy import Step, explain

_ORANGE = HexColor("#FF8C00")
_PURPLE = HexColor("#9B59B6")
_INK = HexColor("#222222")
_LINE = HexColor("#777777")
_SQUARES = (HexColor("#F2F2F2"), HexColor("#CCCCCC"))
_TAILS = HexColor("#E0E0E0")

# In points. The tallest page, the solution of 16 x 16, fits on Letter.
_BOARD = 400
_TEXT_WIDTH = 460
_LEADING = 15
_TABLE_COLUMNS = {"Region": 0, "Heads": 200, "Odd?": 250, "Holds the key?": 296, "Must change?": 384}


def key_page(puzzle: Puzzle, paper: str) -> bytes:
    page = _Page("Key", paper)
    page.paragraph(
        "For the first player. The key lies under the orange coin with the heavy rim. Choose exactly one coin to flip, "
        "so that your partner can name the key's square from the coins alone."
    )
    page.board(puzzle.coins, key=cell_of(puzzle.coins, puzzle.key))
    return page.finish()


def problem_page(flipped: Flags, paper: str) -> bytes:
    """Is given the coins alone, so it has nothing to give away."""
    page = _Page("Problem", paper)
    page.paragraph(
        "For the second player. A key is hidden under one of these coins. Your partner knew where, and has flipped "
        "exactly one coin. Name the square: its row and its column."
    )
    page.board(flipped)
    return page.finish()


def solution_page(puzzle: Puzzle, paper: str) -> bytes:
    key, flip = cell_of(puzzle.coins, puzzle.key), cell_of(puzzle.coins, puzzle.flip)
    page = _Page("Solution", paper)
    page.paragraph(
        f"The starting coins. The key lies under the orange coin with the heavy rim, at {_place(key)}. "
        f"Flip the coin on the dark purple square, at {_place(flip)}."
    )
    page.board(puzzle.coins, key=key, flip=flip)
    page.paragraph(
        "The count of heads should be odd in just those regions that hold the key. Only one coin lies in every region "
        "that must change, and in no other. After its flip, the odd regions lead the second player to the key."
    )
    page.table(explain(puzzle.coins, puzzle.key))
    return page.finish()


def _place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


class _Page:
    """Fills one page from the top down."""

    def __init__(self, title: str, paper: str) -> None:
        self._width, height = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}[paper]
        self._left = (self._width - _TEXT_WIDTH) / 2
        self._y = height - 64
        self._file = io.BytesIO()
        # `invariant` leaves out the time and the random identifier, so the same page has the same bytes.
        self._canvas = Canvas(self._file, (self._width, height), invariant=True)
        self._canvas.setTitle(f"The coin-flip chessboard: {title}")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("gridpuzzle")
        self._pen("Helvetica-Bold", 22).drawString(self._left, self._y, f"The coin-flip chessboard: {title}")
        self._y -= 24

    def paragraph(self, text: str) -> None:
        for line in simpleSplit(text, "Helvetica", 10.5, _TEXT_WIDTH):
            self._pen("Helvetica", 10.5).drawString(self._left, self._y, line)
            self._y -= _LEADING

    def board(self, coins: Flags, key: Cell | None = None, flip: Cell | None = None) -> None:
        size = _BOARD / len(coins)
        left, top = (self._width - _BOARD) / 2, self._y - 16
        for line in range(len(coins)):
            middle = (line + 0.5) * size
            self._pen("Helvetica", 10).drawCentredString(left + middle, top + 6, str(line + 1))
            self._canvas.drawRightString(left - 7, top - middle - 3.5, str(line + 1))
        for (row, col), is_heads in np.ndenumerate(coins):
            x, y = left + col * size, top - (row + 1) * size
            self._canvas.setFillColor(_PURPLE if (row, col) == flip else _SQUARES[(row + col) % 2])
            self._canvas.rect(x, y, size, size, stroke=0, fill=1)
            self._coin(x + size / 2, y + size / 2, 0.36 * size, bool(is_heads), is_key=(row, col) == key)
        self._canvas.setStrokeColor(_INK)
        self._canvas.setLineWidth(1)
        self._canvas.rect(left, top - _BOARD, _BOARD, _BOARD)
        self._y = top - _BOARD - 24

    def table(self, steps: list[Step]) -> None:
        self._y -= 6
        self._table_row("Helvetica-Bold", list(_TABLE_COLUMNS))
        self._canvas.setStrokeColor(_LINE)
        self._canvas.setLineWidth(0.5)
        self._canvas.line(self._left, self._y + 11, self._left + _TEXT_WIDTH, self._y + 11)
        for step in steps:
            answers = ["yes" if bit else "no" for bit in (step.parity, step.key_bit, step.flip_bit)]
            self._table_row("Helvetica", [str(step.region), str(step.heads), *answers])

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _coin(self, x: float, y: float, radius: float, is_heads: bool, is_key: bool) -> None:
        self._canvas.setFillColor(_ORANGE if is_key else white if is_heads else _TAILS)
        self._canvas.setStrokeColor(black if is_key else _LINE)
        self._canvas.setLineWidth(0.16 * radius if is_key else 0.6)
        self._canvas.circle(x, y, radius, fill=1)
        pen = self._pen("Helvetica-Bold" if is_heads else "Helvetica", 1.15 * radius)
        pen.drawCentredString(x, y - 0.41 * radius, "H" if is_heads else "T")

    def _table_row(self, font: str, texts: list[str]) -> None:
        for offset, text in zip(_TABLE_COLUMNS.values(), texts, strict=True):
            self._pen(font, 10).drawString(self._left + offset, self._y, text)
        self._y -= _LEADING

    def _pen(self, font: str, size: float) -> Canvas:
        self._canvas.setFont(font, size)
        self._canvas.setFillColor(_INK)
        return self._canvas
