"""Font files, and text that HarfBuzz has shaped in one of them. Lengths are in ems."""

import hashlib
import io
import struct
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from gridpuzzle._arguments import printable
from gridpuzzle._errors import Error

# The first two have Latin, Greek and Cyrillic. The last has Western letters only, but comes with ReportLab.
_USUAL_FONTS = ("DejaVuSans.ttf", "[Aa]rial.ttf", "Vera.ttf")
_MOST_BYTES = 1 << 28
_NON_ZERO_WINDING = 1
# Without these niceties, most words are one plain glyph for each character.
_FEATURES = {"kern": False, "liga": False}


class Glyph(NamedTuple):
    """`cluster` is where its characters start in the text, and `x` and `y` are its offset from the pen."""

    number: int
    cluster: int
    advance: float
    x: float
    y: float


class Font:
    """A TrueType or OpenType file. Of a collection, it is the first font."""

    def __init__(self, path: Path) -> None:
        self.name = path.name
        with path.open("rb") as file:
            self._data = file.read(_MOST_BYTES + 1)
        if len(self._data) > _MOST_BYTES:
            raise Error(printable(f"{path} is too long for a font: the limit is {_MOST_BYTES} bytes"))
        face = hb.Face(self._data)
        if face.glyph_count == 0:
            raise Error(printable(f"{path} is no font that can be read: give a .ttf, .otf or .ttc file"))
        self._font, self._em = hb.Font(face), face.upem
        self._paths: dict[int, PDFPathObject] = {}
        self._outline = hb.DrawFuncs()
        self._outline.set_move_to_func(lambda x, y, path: path.moveTo(x, y))
        self._outline.set_line_to_func(lambda x, y, path: path.lineTo(x, y))
        self._outline.set_cubic_to_func(lambda *given: given[-1].curveTo(*given[:-1]))
        self._outline.set_close_path_func(lambda path: path.close())

    def shape(self, text: str, right_to_left: bool) -> list[Glyph]:
        """The glyphs of text in one script, from left to right."""
        buffer = _buffer_of(text)
        buffer.direction = "rtl" if right_to_left else "ltr"
        hb.shape(self._font, buffer, _FEATURES)
        return [
            Glyph(info.codepoint, info.cluster, *(each / self._em for each in (at.x_advance, at.x_offset, at.y_offset)))
            for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        ]

    def has_ink(self, glyph: Glyph) -> bool:
        """False for a space, and for the pictures of a colour font."""
        return bool(self._path_of(glyph.number).getCode())

    def draw(self, canvas: Canvas, text: str, glyphs: list[Glyph], x: float, y: float, size: float) -> None:
        """As text that can be searched where ReportLab would set the same glyphs, and else as their outlines."""
        if self._embedded is not None and glyphs == self._unshaped(self._embedded, text):
            canvas.setFont(self._embedded.fontName, size)
            canvas.drawString(x, y, text)
            return
        for glyph in glyphs:
            if self.has_ink(glyph):
                canvas.saveState()
                canvas.transform(size / self._em, 0, 0, size / self._em, x + size * glyph.x, y + size * glyph.y)
                canvas.drawPath(self._path_of(glyph.number), stroke=0, fill=1, fillMode=_NON_ZERO_WINDING)
                canvas.restoreState()
            x += size * glyph.advance

    def _unshaped(self, embedded: Any, text: str) -> list[Glyph]:
        # ReportLab mislabels the characters past U+FFFF.
        numbers = [embedded.face.charToGlyph.get(ord(each), 0) if each <= "\uffff" else 0 for each in text]
        return [
            Glyph(each, at, self._font.get_glyph_h_advance(each) / self._em, 0, 0) for at, each in enumerate(numbers)
        ]

    def _path_of(self, number: int) -> PDFPathObject:
        if number not in self._paths:
            self._font.draw_glyph(number, self._outline, self._paths.setdefault(number, PDFPathObject()))
        return self._paths[number]

    @cached_property
    def _embedded(self) -> Any:
        """None for a font that ReportLab cannot embed, such as one with PostScript outlines."""
        try:
            font = TTFont(hashlib.sha256(self._data).hexdigest(), io.BytesIO(self._data))
        except (TTFError, LookupError, ValueError, struct.error):
            return None
        pdfmetrics.registerFont(font)
        return pdfmetrics.getFont(font.fontName)  # An earlier font, if that has the same name inside its file.


def usual_fonts() -> Iterator[Font]:
    """Those that this computer has."""
    for name in _USUAL_FONTS:
        if path := next((path for folder in rl_config.TTFSearchPath for path in Path(folder).rglob(name)), None):
            yield Font(path)


@cache
def script_of(character: str) -> str | None:
    """Such as `Latn`. None for digits, punctuation, emoji and whatever else several scripts share."""
    script: str | None = _buffer_of(character).script
    return script


def _buffer_of(text: str) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_codepoints([*map(ord, text)])
    buffer.language = "und"  # The locale must not choose the glyphs.
    buffer.guess_segment_properties()
    return buffer
