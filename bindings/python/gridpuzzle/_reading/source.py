"""From a file, a stream or bytes to text of a bounded size."""

import os
import re
import unicodedata
from collections.abc import Callable
from typing import IO

from gridpuzzle import _core
from gridpuzzle._arguments import shown, text, wrong_type
from gridpuzzle._errors import Error, ParseError

MAX_TEXT_BYTES = _core.MAX_TEXT_BYTES
WESTERN = "Windows-1252"

Source = str | os.PathLike[str] | IO[bytes] | IO[str]
LimitFor = Callable[[str], int]

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")
_NAME_IT = "save it as UTF-8, or give `encoding`"


def read_text(source: Source, encoding: str | None = None, limit_for: LimitFor | None = None) -> str:
    """The text of a path or an open stream. Reads no more than one byte or character past the limit.

    `limit_for` is shown the start of a text that passes the usual limit, and may give a higher one.
    """
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            return read_text(file, encoding, limit_for)
    if not hasattr(source, "read"):
        raise wrong_type("path", "a path or an open file", source)
    try:
        data, limit = _read_past(source, source.read(MAX_TEXT_BYTES + 1), MAX_TEXT_BYTES), MAX_TEXT_BYTES
        if len(data) > limit and limit_for:
            limit = limit_for(data if isinstance(data, str) else data.decode("latin-1"))
            data = _read_past(source, data, limit)
    except UnicodeDecodeError as error:
        raise ParseError(f"the stream is not {error.encoding} text: open it in binary mode") from None
    return to_text(data, encoding, limit)


def _read_past(source: IO[bytes] | IO[str], data: str | bytes, limit: int) -> str | bytes:
    """A pipe may hand over less than was asked for."""
    while len(data) <= limit and (more := source.read(limit + 1 - len(data))):
        data += more  # type: ignore[operator]
    return data


def to_text(data: str | bytes, encoding: str | None = None, limit: int = MAX_TEXT_BYTES) -> str:
    """Checks the size, decodes bytes, and gives text without a byte-order mark whose lines end in a line feed."""
    if not isinstance(data, str | bytes):
        raise wrong_type("text", "a str or bytes", data)
    if len(data) > limit:
        raise ParseError(f"the text is too long: the limit is {limit} bytes")
    if isinstance(data, bytes):
        data = _decoded(data, _encoding_of_grid(data) if encoding is None else text("encoding", encoding))
    if "\0" in data:
        raise ParseError(f"the text has NUL bytes, as UTF-16 or UTF-32 without a mark does: {_NAME_IT}")
    return re.sub("\r\n?|[\x85\u2028\u2029]", "\n", data.lstrip("\ufeff"))


def detected_encoding(data: bytes) -> str:
    """A form of Unicode, or else `WESTERN`, which stands for any code page."""
    import chardet  # slow to load

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    family, _, form = (found["mime_type"] or "").partition("/")
    if family == "image":
        raise ParseError(f"this is a {form.upper()} image, not text")
    if family != "text" and form != "octet-stream":
        what = "workbook" if "spreadsheet" in form else f"file of the type {family}/{form}"
        raise ParseError(f"this is a {what}, not text: save the board as CSV")
    return found["encoding"] or "utf-8"


def _encoding_of_grid(data: bytes) -> str:
    found = detected_encoding(data)
    # Any code page keeps separated labels apart, but only the right one says where a character ends.
    rows = (data.splitlines()[1:] or [data]) if found == WESTERN else []
    if any(not row.isascii() and not re.search(rb"[,;|\t ]", row.strip()) for row in rows):
        raise ParseError(f"the text is not Unicode, and has one character to a cell: {_NAME_IT}")
    return found


def _decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise ParseError(f"the text should be {encoding}, but byte {error.start + 1} is not: {_NAME_IT}") from None
    except (LookupError, ValueError):
        raise Error(f"encoding is {shown(encoding)}, but must name one of text, such as utf-8 or gbk") from None


def composed(table: str, line: int) -> str:
    """Composes accents, so that a label has one spelling, and refuses what UTF-8 cannot carry to the headers."""
    if stray := re.search("[\ud800-\udfff]", table):
        line += table.count("\n", 0, stray.start())
        raise ParseError(f"line {line}: {stray.group()!r} is not a character: save the file as UTF-8")
    # Composing sorts each run of accents, which takes quadratic time, so only short pieces are composed.
    return re.sub(".?[^\x00-\x7f]{1,512}", lambda piece: unicodedata.normalize("NFC", piece.group()), table)
