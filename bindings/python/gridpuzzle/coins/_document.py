"""What the printed pages are made of. Each mark has a shape as well as a colour, so that a grey print shows it too."""

import io
import os
import threading
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from reportlab.lib import pagesizes
from reportlab.lib.colors import Color, HexColor, black, white
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from gridpuzzle._arrays import Flags
from gridpuzzle._values import Cell
from gridpuzzle.coins._region import Region

_ORANGE = HexColor("#FF8C00")
_PURPLE = HexColor("#9B59B6")
_BLUE = HexColor("#8FBBE8")
_INK = HexColor("#222222")
_LINE = HexColor("#777777")
_SQUARES = (HexColor("#F2F2F2"), HexColor("#CCCCCC"))
_TAILS = HexColor("#E0E0E0")

PLAIN, BOLD = "Helvetica", "Helvetica-Bold"

# In points.
TEXT_WIDTH = 460
LEADING = 15
_SMALLEST_COIN = 5  # Its radius.

_environment_lock = threading.Lock()


class Box(NamedTuple):
    """A square on the page."""

    left: float
    top: float
    side: float


class Marks(NamedTuple):
    key: Cell | None = None
    flip: Cell | None = None
    region: Region | None = None


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


class Document:
    """Fills each page from the top down: `y` is the baseline of the next line."""

    def __init__(self, title: str, paper: str) -> None:
        self.width, self._height = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}[paper]
        self.left = (self.width - TEXT_WIDTH) / 2
        self.y = self._height
        self._title = f"The coin-flip chessboard: {title}"
        self._file = io.BytesIO()
        self._canvas = _timeless_canvas(self._file, (self.width, self._height))
        self._canvas.setTitle(self._title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("gridpuzzle")

    def start_page(self, number: str = "") -> None:
        if self.y < self._height:
            self._canvas.showPage()
        self.y = self._height - 64
        self.pen(BOLD, 22).drawString(self.left, self.y, f"{self._title} {number}".rstrip())
        self.y -= 24

    def paragraph(self, text: str, size: float = 10.5, leading: float = LEADING) -> None:
        for line in simpleSplit(text, PLAIN, size, TEXT_WIDTH):
            self.pen(PLAIN, size).drawString(self.left, self.y, line)
            self.y -= leading

    def row(self, font: str, size: float, y: float, offsets: Iterable[float], texts: Iterable[str]) -> None:
        for offset, text in zip(offsets, texts, strict=True):
            self.pen(font, size).drawString(self.left + offset, y, text)

    def rule(self, y: float, start: float = 0, end: float = TEXT_WIDTH) -> None:
        self._canvas.setStrokeColor(_LINE)
        self._canvas.setLineWidth(0.5)
        self._canvas.line(self.left + start, y, self.left + end, y)

    def numbers(self, lines: int, box: Box, size: float = 10) -> None:
        """Numbers the columns above a board, and the rows to its left."""
        for line in range(lines):
            middle = (line + 0.5) * (box.side / lines)
            self.pen(PLAIN, size).drawCentredString(box.left + middle, box.top + 0.6 * size, str(line + 1))
            self._canvas.drawRightString(box.left - 0.7 * size, box.top - middle - 0.35 * size, str(line + 1))

    def board(self, coins: Flags, box: Box, marks: Marks) -> None:
        size = box.side / len(coins)
        for (row, col), is_heads in np.ndenumerate(coins):
            x, y = box.left + col * size, box.top - (row + 1) * size
            self._canvas.setFillColor(_colour_of((row, col), marks))
            self._canvas.rect(x, y, size, size, stroke=0, fill=1)
            self._coin(x + size / 2, y + size / 2, 0.36 * size, bool(is_heads), is_key=(row, col) == marks.key)
        self._canvas.setStrokeColor(_INK)
        self._canvas.setLineWidth(1)
        self._canvas.rect(box.left, box.top - box.side, box.side, box.side)

    def pen(self, font: str, size: float) -> Canvas:
        self._canvas.setFont(font, size)
        self._canvas.setFillColor(_INK)
        return self._canvas

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _coin(self, x: float, y: float, radius: float, is_heads: bool, is_key: bool) -> None:
        if radius < _SMALLEST_COIN:
            # The letter takes the coin's place, so that it can still be read.
            size, rim = 2.1 * radius, 1.35 * radius if is_key else None
        else:
            size, rim = 1.15 * radius, radius
        if rim is not None:
            self._canvas.setFillColor(_ORANGE if is_key else white if is_heads else _TAILS)
            self._canvas.setStrokeColor(black if is_key else _LINE)
            self._canvas.setLineWidth(0.16 * rim if is_key else 0.6)
            self._canvas.circle(x, y, rim, fill=1)
        pen = self.pen(BOLD if is_heads else PLAIN, size)
        pen.drawCentredString(x, y - 0.41 / 1.15 * size, "H" if is_heads else "T")


def _timeless_canvas(file: io.BytesIO, size: tuple[float, float]) -> Canvas:
    """The same page has the same bytes.

    Despite `invariant`, ReportLab takes the date and the file's identifier from SOURCE_DATE_EPOCH as it makes a canvas,
    and has no option against that.
    """
    with _environment_lock:
        epoch = os.environ.pop("SOURCE_DATE_EPOCH", None)
        try:
            return Canvas(file, size, invariant=True)
        finally:
            if epoch is not None:
                os.environ["SOURCE_DATE_EPOCH"] = epoch


def _colour_of(cell: Cell, marks: Marks) -> Color:
    if cell == marks.flip:
        return _PURPLE
    if marks.region is not None:
        return _BLUE if cell in marks.region else _SQUARES[0]
    return _SQUARES[sum(cell) % 2]
