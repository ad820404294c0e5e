"""Writes the three PDFs of a round: all of them, or none."""

import errno
import os
import tempfile
from contextlib import ExitStack
from enum import StrEnum, auto
from pathlib import Path

from gridpuzzle._arguments import flag, instance, member
from gridpuzzle._errors import Error
from gridpuzzle.coins._puzzle import Puzzle, make_puzzle

SIDES = (2, 4, 8, 16)


class Paper(StrEnum):
    """The size of a page."""

    A4 = auto()
    LETTER = auto()


def write_pdfs(
    puzzle: Puzzle, directory: str | os.PathLike[str], *, paper: Paper | str = "a4", force: bool = False
) -> list[Path]:
    """Writes Key.pdf for the first player, Problem.pdf for the second, and Solution.pdf, and returns their paths.

    The board is square, with a side of 2, 4, 8 or 16. The directory is created if it is missing. Without `force`, an
    existing file is a FileExistsError. After any failure, the files are as they were.
    """
    from gridpuzzle.coins import _pages  # ReportLab is slow to import, and only needed here

    puzzle = make_puzzle(instance("puzzle", puzzle, Puzzle).coins, puzzle.key)
    rows, cols = puzzle.coins.shape
    if rows != cols or rows not in SIDES:
        raise Error(f"a board of {rows} x {cols} cannot be printed: it must be square, with a side of 2, 4, 8 or 16")
    paper = member("paper", paper, Paper)
    pages = {
        "Key.pdf": _pages.key_page(puzzle, paper),
        "Problem.pdf": _pages.problem_page(puzzle.flipped, paper),
        "Solution.pdf": _pages.solution_page(puzzle, paper),
    }
    return _write_all(Path(directory), pages, flag("force", force))


def _write_all(directory: Path, files: dict[str, bytes], force: bool) -> list[Path]:
    paths = [directory / name for name in files]
    if directory.exists() and not directory.is_dir():
        raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), str(directory))
    for path in paths:
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
        if os.path.lexists(path) and not force:
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))

    directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".gridpuzzle-", dir=directory) as scratch, ExitStack() as undo:
        for name, content in files.items():
            Path(scratch, name).write_bytes(content)
        for path in paths:
            if os.path.lexists(path):
                undo.callback(path.replace(Path(scratch, f"old {path.name}")).replace, path)
            Path(scratch, path.name).replace(path)
            undo.callback(path.unlink)
        undo.pop_all()
    return paths
