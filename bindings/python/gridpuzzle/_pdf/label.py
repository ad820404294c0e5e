"""A user's words in any script, fitted into a square. What would come out wrong is an Error."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from gridpuzzle._arguments import shown
from gridpuzzle._errors import Error
from gridpuzzle._pdf.fonts import Font, Glyph, script_of

_LEADING = 1.35
# In points. A word is broken only where it would else be smaller than `_SMALLEST_WHOLE`.
_LARGEST, _LARGEST_SIGN, _SMALLEST_WHOLE, _SMALLEST = 28, 64, 9, 7
_LARGEST_BROKEN = 20
_JOINS_THE_LAST = ("Mn", "Mc", "Me", "Cf", "Lm")


class _Run(NamedTuple):
    text: str
    font: Font
    glyphs: list[Glyph]


class Label:
    """`text` is one line with single spaces. Each stretch of one script takes the first font that has all of it."""

    def __init__(self, text: str, fonts: list[Font], side: float) -> None:
        self._text, self._fonts, self._side = text, fonts, side
        self._right_to_left = _is_right_to_left(text)
        self._run, self._runs = cache(self._first_run), cache(self._shape)
        self._size, self._lines = self._fit()

    def draw(self, canvas: Canvas, middle_x: float, middle_y: float) -> None:
        """Centred on that point, in the canvas's fill colour."""
        y = middle_y + self._size * (_LEADING * (len(self._lines) - 1) / 2 - 0.33)
        for line in self._lines:
            x = middle_x - self._size * self._width(line) / 2
            for text, font, glyphs in self._runs(line)[:: -1 if self._right_to_left else 1]:
                font.draw(canvas, text, glyphs, x, y, self._size)
                x += self._size * sum(glyph.advance for glyph in glyphs)
            y -= self._size * _LEADING

    def _fit(self) -> tuple[int, list[str]]:
        characters = self._characters(self._text)
        largest = _LARGEST_SIGN if len(characters) == 1 else _LARGEST
        # Chinese and Japanese have no spaces, and a line may end after any of their characters.
        is_wide = any(unicodedata.east_asian_width(character) == "W" for character in self._text)
        words = re.findall(r".+?(?: |(?<=\w[-/])(?=\w)|$)", self._text)
        for size in range(largest, (_LARGEST_BROKEN if is_wide else _SMALLEST_WHOLE) - 1, -1):
            if lines := self._wrapped(words, size):
                return size, lines
        for size in range(_LARGEST_BROKEN, _SMALLEST - 1, -1):
            pieces = [each for word in words for each in ([word] if self._fits(word, size) else self._characters(word))]
            if lines := self._wrapped(pieces, size):
                return size, lines
        raise Error(f"{shown(self._text)} is too long to fit in letters that can be read: shorten it")

    def _wrapped(self, pieces: list[str], size: int) -> list[str] | None:
        lines: list[str] = []
        for piece in pieces:
            if lines and self._fits(lines[-1] + piece, size):
                lines[-1] += piece
            elif self._fits(piece, size) and (len(lines) + 1) * _LEADING * size <= self._side:
                lines.append(piece)
            else:
                return None
        return [line.strip(" ") for line in lines]

    def _characters(self, text: str) -> list[str]:
        """The pieces that no line break may part. Punctuation and spaces stay with what they follow."""
        starts, offset = {0}, 0
        for run in self._runs(text):
            starts |= {offset + glyph.cluster for glyph in run.glyphs}
            offset += len(run.text)
        cuts = sorted(at for at in starts if at == 0 or unicodedata.category(text[at]) not in ("Po", "Pe", "Pf", "Zs"))
        return [text[start:end] for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]

    def _fits(self, line: str, size: int) -> bool:
        return size * self._width(line.strip(" ")) <= self._side

    def _width(self, line: str) -> float:
        return sum(glyph.advance for run in self._runs(line) for glyph in run.glyphs)

    def _shape(self, line: str) -> list[_Run]:
        runs: list[_Run] = []
        for text in _stretches(line):
            # Spaces, digits and punctuation look best in the font of the word before them.
            follows = runs and text.isascii() and not text.isalpha() and script_of(runs[-1].text[0])
            runs.append(self._run(text, runs[-1].font if follows else None))
        return runs

    def _first_run(self, text: str, preferred: Font | None) -> _Run:
        lacks = []
        for font in filter(None, [preferred, *self._fonts]):
            run = _Run(text, font, font.shape(text, self._right_to_left))
            if (lack := _lack_of(run)) is None:
                return run
            lacks.append(lack)
        lack, names = max(lacks, key=text.find), ", ".join(font.name for font in self._fonts)
        raise Error(
            f"{shown(self._text)} needs {shown(lack)} (U+{ord(lack[0]):04X}), which is in none of the fonts ({names}): "
            "give `fonts` a .ttf, .otf or .ttc file that has it in black and white"
        )


def _stretches(line: str) -> list[str]:
    """HarfBuzz shapes one script at a time. Spaces, digits and signs are apart, since many fonts have few of them."""
    stretches: list[str] = []
    last = None
    for character in line:
        category = unicodedata.category(character)
        kind = script_of(character) or category in ("So", "Sk", "Cn")
        if stretches and (kind == last or category in _JOINS_THE_LAST):
            stretches[-1] += character
        else:
            stretches.append(character)
            last = kind
    return stretches


def _lack_of(run: _Run) -> str | None:
    """The first character that would be a box, a blank, or an emoji in its parts."""
    starts = sorted({glyph.cluster for glyph in run.glyphs})
    for start, end in zip(starts, [*starts[1:], len(run.text)], strict=False):
        character, glyphs = run.text[start:end], [glyph for glyph in run.glyphs if glyph.cluster == start]
        inked = [glyph for glyph in glyphs if run.font.has_ink(glyph)]
        is_blank = not inked and unicodedata.category(character[0]) not in ("Zs", "Cf")
        is_in_parts = unicodedata.category(character[0]) == "So" and sum(glyph.advance > 0 for glyph in inked) > 1
        if is_blank or is_in_parts or any(glyph.number == 0 for glyph in glyphs):
            return character
    return None


def _is_right_to_left(text: str) -> bool:
    directions = {unicodedata.bidirectional(each) for each in text if unicodedata.category(each) != "Cf"}
    # Arabic numbers run from left to right, but a row of them from right to left.
    if not directions & {"R", "AL"} and not ("AN" in directions and directions & {"WS", "ON", "ES"}):
        return False
    if directions & {"L", "EN", "AN"}:
        raise Error(
            f"{shown(text)} mixes right-to-left writing with numbers or left-to-right letters, "
            "which cannot be printed in the right order"
        )
    return True
