"""A deck as a PDF."""

import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from gridpuzzle._arguments import at_most, flag, member, shown, wrong_type
from gridpuzzle._errors import Error
from gridpuzzle._pdf.paper import Paper, PaperLike
from gridpuzzle._writing import check_writable, write_files
from gridpuzzle.memory._game import Cards, Game, pairs_of
from gridpuzzle.memory._view import Letter

_MOST_PAIRS = 1000
_MOST_CHARACTERS = 200
_MOST_FONTS = 16


def write_cards(
    cards: Cards,
    path: str | os.PathLike[str],
    *,
    paper: PaperLike = "a4",
    fonts: Iterable[str | os.PathLike[str]] = (),
    force: bool = False,
) -> Path:
    """Writes a PDF of 6 cm cards to cut out, twelve to a sheet, for two-sided print on the long edge. Returns its path.

    `cards` are those of `Game.from_deck`: 2 to 1,000 pairs, with up to 200 characters on a face, which shrink and wrap
    to fit. `paper` is "a4" or "letter".

    `fonts` are up to 16 .ttf, .otf or .ttc files. They are tried before DejaVu Sans and Arial, where those are
    installed, and Vera, which has only Western letters. A letter that none of them has is an Error, and emoji need a
    black-and-white font. Right-to-left scripts print, but not on one face with numbers or left-to-right letters.

    Without `force`, an existing file is a FileExistsError. After any failure, the file is as it was.
    """
    from gridpuzzle.memory import _card_sheets  # slow to import

    if isinstance(fonts, str | os.PathLike):
        raise wrong_type("fonts", "a list of paths", fonts)
    font_files = [*map(Path, at_most("fonts", fonts, _MOST_FONTS))]
    check_writable([Path(path)], flag("force", force), font_files)
    given = pairs_of(cards)
    if not 2 <= len(given) <= _MOST_PAIRS:
        raise Error(f"a printed deck has 2 to {_MOST_PAIRS} pairs, but got {len(given)}")
    pairs = [(_as_printed(first), _as_printed(second)) for first, second in given]
    Game.from_deck(pairs)  # This refuses faces that look alike on paper, and belong to two pairs.
    content = _card_sheets.sheets([face for pair in pairs for face in pair], member("paper", paper, Paper), font_files)
    return write_files({Path(path): content}, force)[0]


def _as_printed(letter: Letter) -> str:
    face = str(letter)
    if len(face) > _MOST_CHARACTERS:
        raise Error(f"{shown(face)} has {len(face)} characters, but a card holds at most {_MOST_CHARACTERS}")
    face = re.sub(r"[ \t\r\n]+", " ", unicodedata.normalize("NFC", face)).strip()
    categories = {*map(unicodedata.category, face)}
    if "Cc" in categories:
        raise Error(f"{shown(face)} has a control character, which cannot be printed")
    if categories <= {"Zs", "Cf"}:
        raise Error(f"{shown(letter)} would be a blank card")
    return face
