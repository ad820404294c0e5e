"""What the printed pages are made of. Each mark has a shape as well as a colour, so that a grey print shows it too."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from reportlab.lib.colors import Color, HexColor, black, white
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from gridpuzzle._arrays import Flags
from gridpuzzle._pdf.pages import INK, LINE, Pages
from gridpuzzle._values import Cell
from gridpuzzle.coins._region import Axis, Region

_ORANGE = HexColor("#FF8C00")
_PURPLE = HexColor("#9B59B6")
_BLUE = HexColor("#8FBBE8")
_SQUARES = (HexColor("#F2F2F2"), HexColor("#CCCCCC"))
_TAILS = HexColor("#E0E0E0")

PLAIN, BOLD = "Helvetica", "Helvetica-Bold"

# In points.
TEXT_WIDTH = 460
LEADING = 15
_SMALLEST_COIN = 5  # Its radius.


class Box(NamedTuple):
    """Where a board lies: its top left corner, and the side of one of its squares."""

    left: float
    top: float
    square: float


class Marks(NamedTuple):
    key: Cell | None = None
    flip: Cell | None = None
    region: Region | None = None


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def direction(axis: Axis) -> str:
    return "down" if axis is Axis.ROWS else "right"


def worth(region: Region) -> str:
    return f"{region.stripe} {direction(region.axis)}"


class Document(Pages):
    """Fills each page from the top down: `y` is the baseline of the next line."""

    def __init__(self, title: str, paper: str) -> None:
        super().__init__(f"The coin-flip chessboard: {title}", paper)
        self.left = (self.width - TEXT_WIDTH) / 2
        self.y = self.height

    def start_page(self, number: str = "") -> None:
        if self.y < self.height:
            self.canvas.showPage()
        self.y = self.height - 64
        self.pen(BOLD, 22).drawString(self.left, self.y, f"{self.title} {number}".rstrip())
        self.y -= 24

    def name_line(self) -> None:
        self.y -= 4
        self.paragraph(f"Name: {'_' * 40}", leading=20)

    def paragraph(self, text: str, size: float = 10.5, leading: float = LEADING) -> None:
        for line in simpleSplit(text, PLAIN, size, TEXT_WIDTH):
            self.pen(PLAIN, size).drawString(self.left, self.y, line)
            self.y -= leading

    def row(self, font: str, size: float, y: float, offsets: Iterable[float], texts: Iterable[str]) -> None:
        for offset, text in zip(offsets, texts, strict=True):
            self.pen(font, size).drawString(self.left + offset, y, text)

    def rule(self, y: float, start: float = 0, end: float = TEXT_WIDTH) -> None:
        self.canvas.setStrokeColor(LINE)
        self.canvas.setLineWidth(0.5)
        self.canvas.line(self.left + start, y, self.left + end, y)

    def numbers(self, coins: Flags, box: Box, size: float = 10) -> None:
        """Numbers the columns above a board, and the rows to its left."""
        pen = self.pen(PLAIN, size)
        for col in range(coins.shape[1]):
            pen.drawCentredString(box.left + (col + 0.5) * box.square, box.top + 0.6 * size, str(col + 1))
        for row in range(len(coins)):
            pen.drawRightString(box.left - 0.7 * size, box.top - (row + 0.5) * box.square - 0.35 * size, str(row + 1))

    def board(self, coins: Flags, box: Box, marks: Marks) -> None:
        size = box.square
        for (row, col), is_heads in np.ndenumerate(coins):
            x, y = box.left + col * size, box.top - (row + 1) * size
            self.canvas.setFillColor(_colour_of((row, col), marks))
            self.canvas.rect(x, y, size, size, stroke=0, fill=1)
            self._coin(x + size / 2, y + size / 2, 0.36 * size, bool(is_heads), is_key=(row, col) == marks.key)
        self.canvas.setStrokeColor(INK)
        self.canvas.setLineWidth(1)
        self.canvas.rect(box.left, box.top, coins.shape[1] * size, -len(coins) * size)

    def pen(self, font: str, size: float) -> Canvas:
        self.canvas.setFont(font, size)
        self.canvas.setFillColor(INK)
        return self.canvas

    def _coin(self, x: float, y: float, radius: float, is_heads: bool, is_key: bool) -> None:
        if radius < _SMALLEST_COIN:
            # The letter takes the coin's place, so that it can still be read.
            size, rim = 2.1 * radius, 1.35 * radius if is_key else None
        else:
            size, rim = 1.15 * radius, radius
        if rim is not None:
            self.canvas.setFillColor(_ORANGE if is_key else white if is_heads else _TAILS)
            self.canvas.setStrokeColor(black if is_key else LINE)
            self.canvas.setLineWidth(0.16 * rim if is_key else 0.6)
            self.canvas.circle(x, y, rim, fill=1)
        pen = self.pen(BOLD if is_heads else PLAIN, size)
        pen.drawCentredString(x, y - 0.41 / 1.15 * size, "H" if is_heads else "T")


def _colour_of(cell: Cell, marks: Marks) -> Color:
    if cell == marks.flip:
        return _PURPLE
    if marks.region is not None:
        return _BLUE if cell in marks.region else _SQUARES[0]
    return _SQUARES[sum(cell) % 2]
