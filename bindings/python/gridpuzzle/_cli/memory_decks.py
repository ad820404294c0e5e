"""A deck's file: a card on each line, or its two faces as a row of CSV. It gets one reading or a refusal."""

import csv
import re
from contextlib import nullcontext

from gridpuzzle._arguments import shown
from gridpuzzle._cli.streams import naming, standard_input
from gridpuzzle._errors import Error
from gridpuzzle._reading.source import MAX_TEXT_BYTES, WESTERN, detected_encoding, to_text

# In the order in which they are tried.
SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ","}

# What Excel and Notepad write in place of Unicode.
_CODE_PAGES = (
    *(f"cp{number}" for number in (850, 874, 932, 949, *range(1250, 1258))),
    *("gb18030", "big5hkscs", "mac-roman"),
)
# Turkish has its own letters in the places of these, and the detector does not tell the two apart.
_ICELANDIC = re.compile("[ðýþÐÝÞ]")
_QUOTED_CELL = re.compile(r'(?<![^\n\t;,|]) *"(?:[^"]|"")*+("?)')


def read_deck(name: str, encoding: str | None, separator: str | None) -> list[tuple[str, str]]:
    """From a file, or from standard input for `-`."""
    with nullcontext(standard_input()) if name == "-" else open(name, "rb") as file:
        data = file.read(MAX_TEXT_BYTES + 1)
    with naming(name):
        text = to_text(data, _encoding(data) if encoding is None else encoding)
        delimiter = None if separator is None else SEPARATORS[separator]
        if named := re.match(r'("?)sep=([\t;,|])\1[\t;, ]*(?=\n)', text):
            delimiter, text = delimiter or named[2], text[named.end() :]
        return _cards(text, delimiter or _delimiter(text))


def _encoding(data: bytes) -> str:
    """A board needs its labels only to differ, but a card shows its letters: so a code page must be the right one."""
    import chardet  # slow to load

    if (found := detected_encoding(data)) != WESTERN:
        return found
    likeliest = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_CODE_PAGES)["encoding"] or WESTERN
    for number, line in enumerate(data.splitlines(), 1):
        western = line.decode(WESTERN, "replace")
        differs = western != line.decode(likeliest, "replace")
        if differs or _ICELANDIC.search(western):
            rival = likeliest.lower() if differs else "cp1254"
            raise Error(
                f"line {number} is {shown(western)} in cp1252, but {shown(line.decode(rival, 'replace'))} in {rival}: "
                "save it as UTF-8, or give `encoding`"
            )
    return WESTERN


def _delimiter(text: str) -> str:
    """The first that occurs outside quotes. A later one may be part of a face, unless it explains the lines as well."""
    lines = _QUOTED_CELL.sub(lambda cell: "x" + "\n" * cell[0].count("\n"), text).split("\n")
    split_by = {name: {n for n, line in enumerate(lines, 1) if mark in line} for name, mark in SEPARATORS.items()}
    first, *others = [name for name in SEPARATORS if split_by[name]] or ["comma"]
    for other in others:
        if (left_whole := split_by[other] - split_by[first]) and len(split_by[other]) >= len(split_by[first]):
            raise Error(
                f"line {min(split_by[first])} has a {first}, but line {min(left_whole)} a {other} and no {first}: "
                f"say --separator {first} or --separator {other}"
            )
    return SEPARATORS[first]


def _cards(text: str, delimiter: str) -> list[tuple[str, str]]:
    for cell in _QUOTED_CELL.finditer(text):
        if not cell[1]:  # It would swallow all the cards after it.
            line = 1 + text.count("\n", 0, cell.start())
            raise Error(f"line {line} opens a quote that never ends")
    reader = csv.reader(text.splitlines(keepends=True), delimiter=delimiter, skipinitialspace=True)
    cards, first_seen = [], dict[str, int]()
    try:
        for row in reader:
            # A cell of a spreadsheet may hold several lines.
            faces = [" ".join(face.strip().splitlines()) for face in row if face.strip()]
            if len(faces) > 2:
                raise Error(f"line {reader.line_num} has {len(faces)} faces, but a card has one or two")
            for face in faces:
                if first_seen.setdefault(face, reader.line_num) != reader.line_num:
                    raise Error(f"{shown(face)} is on lines {first_seen[face]} and {reader.line_num}: give it once")
            cards += [(faces[0], faces[-1])] if faces else []
    except csv.Error as error:
        raise Error(f"line {reader.line_num}: {error}") from None
    return cards
