"""Reads coins from text. docs/formats.md lists the forms."""

from gridpuzzle import _core
from gridpuzzle._arrays import Flags
from gridpuzzle._reading import Reader, Shape, Source, read_text, report
from gridpuzzle.coins._board import as_board


def read_coins(text: str | bytes, *, exact: bool = False, encoding: str | None = None, shape: Shape = None) -> Flags:
    """Reads a table or nested lists of H and T, in either case, or of 1 and 0. Anything else is a ParseError.

    The options are those of `gridpuzzle.read_grid`.
    """
    grids, notes = Reader(exact=exact, encoding=encoding, shape=shape).read(text, _core.read_coins)
    report(notes)
    return as_board(grids[0])


def load_coins(path: Source, *, exact: bool = False, encoding: str | None = None, shape: Shape = None) -> Flags:
    """`read_coins` for a path or an open file."""
    return read_coins(read_text(path, encoding), exact=exact, shape=shape)
