"""The PDFs of a round, of a class set and of the lesson.

The modules that draw them are imported only when needed, since ReportLab is slow to import.
"""

import dataclasses
import os
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import SupportsIndex, TypeAlias

from gridpuzzle._arguments import flag, instance, integer, member
from gridpuzzle._errors import Error
from gridpuzzle._pdf.paper import Paper, PaperLike
from gridpuzzle._writing import write_all
from gridpuzzle.coins._puzzle import Puzzle, make_puzzle

SIDES = (2, 4, 8, 16)
MOST_PUZZLES = 200  # Their answers fit on one page.
MOST_PER_SHEET = 4


Folder: TypeAlias = str | os.PathLike[str]


def write_pdfs(puzzle: Puzzle, directory: Folder, *, paper: PaperLike = "a4", force: bool = False) -> list[Path]:
    """Writes the three pages of a round, and returns their paths. Each side of the board is 2, 4, 8 or 16.

    - Key.pdf is for the first player: the starting coins, with the key's coin orange.
    - Problem.pdf is for the second: the coins after the right flip. Its bytes depend on those and the paper alone.
    - Solution.pdf shows the key, the coin to flip, and the parities that explain it.

    `paper` is "a4" or "letter". The directory is created if it is missing. Without `force`, an existing file is a
    FileExistsError. A file that is replaced keeps its mode, and a symbolic link is written through. After any failure,
    the files are as they were.
    """
    from gridpuzzle.coins import _pages

    files = _pages.round_files({"": _printable(puzzle)}, member("paper", paper, Paper))
    return write_all(Path(directory), files, flag("force", force))


def write_class_set(
    puzzles: Iterable[Puzzle],
    directory: Folder,
    *,
    per_sheet: SupportsIndex = 1,
    paper: PaperLike = "a4",
    force: bool = False,
) -> list[Path]:
    """`write_pdfs` for up to 200 puzzles: each file has a numbered page for each, and Answers.pdf lists them on one.

    With 2 to 4 `per_sheet`, Key.pdf and Problem.pdf have that many on a page, each beside a table to fill in; boards
    with a side of 16 go at most two to a page. Answers.pdf names the seed if the puzzles are the first that
    `random_puzzles` gives for one. `paper` and `force` are as for `write_pdfs`.
    """
    from gridpuzzle.coins import _class_set

    given = [_printable(puzzle) for puzzle in islice(puzzles, MOST_PUZZLES + 1)]
    if not 1 <= len(given) <= MOST_PUZZLES:
        raise Error(f"a class set has 1 to {MOST_PUZZLES} puzzles, but got {'more' if given else 'none'}")
    per_sheet = integer("per_sheet", per_sheet, 1, MOST_PER_SHEET)
    if per_sheet > 2 and any(max(puzzle.coins.shape) > 8 for puzzle in given):
        raise Error(f"boards with a side of 16 are too small to read at {per_sheet} on a sheet: the most is 2")
    files = _class_set.files(given, per_sheet, member("paper", paper, Paper))
    return write_all(Path(directory), files, flag("force", force))


def write_lesson(directory: Folder, *, paper: PaperLike = "a4", force: bool = False) -> Path:
    """Writes Lesson.pdf, one page that works through a round on 2 x 2, 4 x 4 and 8 x 8, and returns its path.

    `paper` and `force` are as for `write_pdfs`.
    """
    from gridpuzzle.coins import _lesson

    files = {"Lesson.pdf": _lesson.page(member("paper", paper, Paper))}
    return write_all(Path(directory), files, flag("force", force))[0]


def _printable(puzzle: Puzzle) -> Puzzle:
    checked = make_puzzle(instance("puzzle", puzzle, Puzzle).coins, puzzle.key)
    rows, cols = checked.coins.shape
    if rows not in SIDES or cols not in SIDES:
        raise Error(f"a board of {rows} x {cols} cannot be printed: each side must be 2, 4, 8 or 16")
    return dataclasses.replace(checked, seed=puzzle.seed)
