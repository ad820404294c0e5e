"""The part of reading a board that needs more than the headers have: files, encodings, lists and Tiled maps."""

from gridpuzzle._reading.reader import Marks, Reader, Shape, report
from gridpuzzle._reading.source import MAX_TEXT_BYTES, Source, read_text, to_text

__all__ = ["MAX_TEXT_BYTES", "Marks", "Reader", "Shape", "Source", "read_text", "report", "to_text"]
