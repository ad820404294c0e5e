"""A PDF in memory. The same pages have the same bytes."""

import io
import os
import threading

from reportlab.lib import pagesizes
from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

INK = HexColor("#222222")
LINE = HexColor("#777777")

_environment_lock = threading.Lock()


class Pages:
    """A `canvas` of `width` by `height` points."""

    def __init__(self, title: str, paper: str) -> None:
        self.width, self.height = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}[paper]
        self.title = title
        self._file = io.BytesIO()
        self.canvas = _timeless_canvas(self._file, (self.width, self.height))
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("gridpuzzle")

    def finish(self) -> bytes:
        """The whole file. Nothing can be drawn after this."""
        self.canvas.save()
        return self._file.getvalue()


def _timeless_canvas(file: io.BytesIO, size: tuple[float, float]) -> Canvas:
    """Despite `invariant`, ReportLab takes the date and the file's identifier from SOURCE_DATE_EPOCH."""
    with _environment_lock:
        epoch = os.environ.pop("SOURCE_DATE_EPOCH", None)
        try:
            return Canvas(file, size, invariant=True)
        finally:
            if epoch is not None:
                os.environ["SOURCE_DATE_EPOCH"] = epoch
