"""Reads coins from text. docs/formats.md lists the forms."""

from gridpuzzle._arrays import Flags
from gridpuzzle._reading.reader import Reader, Shape
from gridpuzzle._reading.source import Source, read_text
from gridpuzzle.coins._board import as_board


def read_coins(text: str | bytes, *, exact: bool = False, encoding: str | None = None, shape: Shape = None) -> Flags:
    """Reads any rectangle of coins from a table or nested lists. Anything else is a ParseError.

    Heads is `H`, `h`, `1`, `heads` or `true`, and tails is `T`, `t`, `0`, `tails` or `false`. A cell may be a word of
    several coins, and on a single line each such word is a row. `exact`, `encoding`, `shape` and the limits are those
    of `gridpuzzle.read_grid`.
    """
    return as_board(Reader(exact=exact, encoding=encoding, shape=shape).coins(text))


def load_coins(path: Source, *, exact: bool = False, encoding: str | None = None, shape: Shape = None) -> Flags:
    """`read_coins` for a path or an open file, with its `exact`, `encoding` and `shape`."""
    return read_coins(read_text(path, encoding), exact=exact, shape=shape)
