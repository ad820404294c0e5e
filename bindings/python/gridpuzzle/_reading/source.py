"""From a file, a stream or bytes to text of a bounded size."""

import os
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import IO

from gridpuzzle import _core
from gridpuzzle._arguments import shown, wrong_type
from gridpuzzle._errors import Error, ParseError

MAX_TEXT_BYTES = _core.MAX_TEXT_BYTES

Source = str | os.PathLike[str] | IO[bytes] | IO[str]
LimitFor = Callable[[str], int]

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")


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
        data = _decode(data) if encoding is None else _decode_as(data, encoding, "the text should be")
    return re.sub("\r\n?|[\x85\u2028\u2029]", "\n", data.lstrip("\ufeff"))


def composed(text: str, line: int) -> str:
    """Composes accents, so that a label has one spelling, and refuses what UTF-8 cannot carry to the headers."""
    if stray := re.search("[\ud800-\udfff]", text):
        line += text.count("\n", 0, stray.start())
        raise ParseError(f"line {line}: {stray.group()!r} is not a character: save the file as UTF-8")
    # Composing sorts each run of accents, which takes quadratic time, so only short pieces are composed.
    return re.sub(".?[^\x00-\x7f]{1,512}", lambda piece: unicodedata.normalize("NFC", piece.group()), text)


def _decode_as(data: bytes, encoding: str, claim: str) -> str:
    if not isinstance(encoding, str):
        raise wrong_type("encoding", "a str", encoding)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise ParseError(f"{claim} {encoding}, but byte {error.start + 1} is not") from None
    except (LookupError, ValueError):
        raise Error(f"encoding is {shown(encoding)}, but must name one of text, such as utf-8 or gbk") from None


def _decode(data: bytes) -> str:
    if data.startswith(_WORKBOOK_STARTS):
        raise ParseError("this is a workbook or an archive, not text: save the board as CSV")
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode()
    import chardet  # slow to load, and it takes a board that starts with MZ or BM for a binary file

    found = chardet.detect(data, include_encodings=("utf-8-sig", "utf-16", "utf-32", "cp1252"))["encoding"] or ""
    if found.upper().startswith("UTF"):
        return _decode_as(data, found, "the text is marked as")
    return _decode_unmarked(data) if b"\0" in data else _decode_code_page(data)


def _decode_unmarked(data: bytes) -> str:
    """UTF-16 or UTF-32 without a mark, which chardet misreads unless it is long and mostly ASCII."""
    readings = [""]
    for encoding in ("UTF-32-LE", "UTF-32-BE", "UTF-16-LE", "UTF-16-BE"):
        with suppress(UnicodeDecodeError):
            if not _BINARY.search(text := data.decode(encoding)):
                readings.append(text)
    best = max(readings, key=lambda text: (text.count("\n"), sum(map(str.isascii, text))))
    # Narrow text with a stray NUL decodes too, but hardly any of it to ASCII.
    has_little_ascii = 5 * sum(map(str.isascii, best)) <= len(best)
    if has_little_ascii and (data.isascii() or "\n" not in best):
        raise ParseError("the data has NUL bytes but is not UTF-16: save the board as UTF-8 text")
    return best


def _decode_code_page(data: bytes) -> str:
    """Any code page keeps separated labels apart, but only the right one says where a character ends."""
    lines = data.splitlines()
    for number, line in enumerate(lines, 1):
        may_be_title = number == 1 and len(lines) > 1 and all(map(bytes.isascii, lines[1:]))
        splits_safely = line.isascii() or may_be_title or re.search(rb"[,;\t ]", line.strip())
        if not splits_safely or _BINARY.search(line.decode("latin-1")):
            raise ParseError(
                f"line {number}: the text is neither UTF-8 nor UTF-16: save it as UTF-8, or give `encoding`"
            )
    return data.decode("cp1252", errors="backslashreplace")
