"""A deck's file: a card on each line, or its two faces as a row of CSV."""

import csv
import re
from contextlib import nullcontext
from typing import NamedTuple

from gridpuzzle._arguments import shown
from gridpuzzle._cli.streams import naming, standard_input
from gridpuzzle._errors import Error
from gridpuzzle._reading.source import MAX_TEXT_BYTES, encoding_of, to_text


class Deck(NamedTuple):
    """`doubts` say where the file may have meant other cards."""

    cards: list[tuple[str, str]]
    doubts: list[str]


def read_deck(name: str, encoding: str | None) -> Deck:
    """From a file, or from standard input for `-`."""
    with nullcontext(standard_input()) if name == "-" else open(name, "rb") as file:
        data = file.read(MAX_TEXT_BYTES + 1)
    with naming(name):
        cards = _cards(to_text(data, encoding))
    doubts = []
    foreign = next((face for card in cards for face in card if not face.isascii()), None)
    if foreign and encoding is None and encoding_of(data) == "Windows-1252":
        advice = "save it as UTF-8 or give --encoding, such as cp1251"
        doubts.append(f"it was read as Windows-1252: if {shown(foreign)} is not what you wrote, {advice}")
    # One semicolon in a file of commas leaves all its other rows whole.
    whole = [first for first, second in cards if first == second and re.search("[,;]", first)]
    if 2 * len(whole) >= len(cards) > 0:
        doubts.append(
            f"{shown(whole[0])} is one face: if it is two, name their separator in a first line such as sep=,"
        )
    return Deck(cards, doubts)


def _cards(text: str) -> list[tuple[str, str]]:
    """Faces are separated as Excel's line `sep=` says, or by the first of tab, semicolon and comma that occurs."""
    delimiter = next((mark for mark in "\t;" if mark in text), ",")
    if named := re.match(r"sep=([\t;,|])(?=\n)", text):
        delimiter, text = named[1], text[named.end() :]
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
