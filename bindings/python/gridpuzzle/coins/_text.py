"""Reads coins from text. docs/formats.md lists the forms."""

from gridpuzzle import _core
from gridpuzzle._arrays import Flags
from gridpuzzle._reading import Source, read_text, split


def read_coins(text: str | bytes) -> Flags:
    """Reads a table or nested lists of H and T, in either case, or of 1 and 0. Anything else is a ParseError."""
    return _core.read_coins(split(text))


def load_coins(path: Source) -> Flags:
    """`read_coins` for a path or an open file."""
    return read_coins(read_text(path))
