"""Sheets of cards to cut out. Each page of faces is followed by the page of their backs."""

import threading
from pathlib import Path

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from gridpuzzle._pdf.fonts import Font, usual_fonts
from gridpuzzle._pdf.label import Label
from gridpuzzle._pdf.pages import INK, LINE, Pages

_ROWS, _COLS = 4, 3
_BLUE = HexColor("#5B8DC0")
# In points. A back stays clear of the cuts, since no printer lines up its two sides exactly.
_SIDE = 170
_PADDING = 12
_STRIPES = 14

# ReportLab shares an embedded font, and its place in that font's file, among all documents.
_font_lock = threading.Lock()


def sheets(faces: list[str], paper: str, font_files: list[Path]) -> bytes:
    """The PDF, with a card for each face."""
    fonts = [*map(Font, font_files), *usual_fonts()]
    labels = {face: Label(face, fonts, _SIDE - 2 * _PADDING) for face in dict.fromkeys(faces)}
    pages = Pages("Memory cards", paper)
    canvas = pages.canvas
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    left, top = (pages.width - _COLS * _SIDE) / 2, (pages.height + _ROWS * _SIDE) / 2
    corners = [(left + col * _SIDE, top - (row + 1) * _SIDE) for row in range(_ROWS) for col in range(_COLS)]
    with _font_lock:
        for start in range(0, len(faces), len(corners)):
            sheet = [*zip(faces[start : start + len(corners)], corners, strict=False)]
            for face, (x, y) in sheet:
                _front(canvas, labels[face], x, y)
            canvas.showPage()
            # Turning the sheet on its long edge swaps left and right.
            for _, (x, y) in sheet:
                _back(canvas, pages.width - x - _SIDE, y)
            canvas.showPage()
        return pages.finish()


def _front(canvas: Canvas, label: Label, x: float, y: float) -> None:
    canvas.setStrokeColor(LINE)
    canvas.setLineWidth(0.5)
    canvas.rect(x, y, _SIDE, _SIDE)
    # This shows which way is up, and so tells 6 from 9.
    canvas.line(x + 0.42 * _SIDE, y + 0.6 * _PADDING, x + 0.58 * _SIDE, y + 0.6 * _PADDING)
    canvas.setFillColor(INK)
    label.draw(canvas, x + _SIDE / 2, y + _SIDE / 2)


def _back(canvas: Canvas, x: float, y: float) -> None:
    """A lattice, which looks alike from all four sides and keeps the face from showing through."""
    left, bottom, side = x + _PADDING, y + _PADDING, _SIDE - 2 * _PADDING
    canvas.setStrokeColor(_BLUE)
    canvas.setLineWidth(1.5)
    canvas.rect(left, bottom, side, side)
    for stripe in range(1 - _STRIPES, _STRIPES):
        near, far = max(stripe, 0) * side / _STRIPES, side + min(stripe, 0) * side / _STRIPES
        canvas.line(left + near, bottom + side - far, left + far, bottom + side - near)
        canvas.line(left + near, bottom + far, left + far, bottom + near)
