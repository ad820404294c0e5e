"""Reads coins from text. docs/formats.md lists the forms."""

from gridpuzzle._arrays import Flags
from gridpuzzle._reading.reader import Reader, Shape
from gridpuzzle._reading.source import Source, read_text
from gridpuzzle.coins._board import as_board


def read_coins(text: str | bytes, *, exact: bool = False, encoding: str | None = None, shape: Shape = None) -> Flags:
    """Reads a table or nested lists of H and T, in either case, or of 1 and 0. Anything else is a ParseError.

    The options are those of `gridpuzzle.read_grid`.
    """
    return as_board(Reader(exact=exact, encoding=encoding, shape=shape).coins(text))


def load_coins(path: Source, *, exact: bool = False, encoding: str | None = None, shape: Shape = None) -> Flags:
    """`read_coins` for a path or an open file."""
    return read_coins(read_text(path, encoding), exact=exact, shape=shape)
