"""The part of reading a board that needs more than the headers have: files, encodings and bracketed lists.

`split(read_text(source))` gives rows of labels for the second stage, or a plain table for the C++ splitter.
"""

from gridpuzzle._reading.grids import Row, split
from gridpuzzle._reading.source import MAX_TEXT_BYTES, Source, read_text, to_text

__all__ = ["MAX_TEXT_BYTES", "Row", "Source", "read_text", "split", "to_text"]
