"""Finds the one grid among the bracketed lists of a text."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from gridpuzzle._errors import ParseError
from gridpuzzle._reading.brackets import Group, UnbalancedError, Value, parse
from gridpuzzle._reading.source import to_text

_STARTS_LISTS = re.compile(
    r"""
      [\[{(] \s* [\[{(] [^\n\[{(]* [, ]     # a list of lists, anywhere
    | \A \s* [\[{(] \s* ["'\d] [^\n]* [, ]   # a flat list at the start
    | \A \s* [\[{] \s* (?: [\[{"] | \Z )     # a file that was cut short
    """,
    re.VERBOSE,
)
_LOG_LEVEL = re.compile(r"\b(?:INFO|DEBUG|WARN|WARNING|ERROR)\b")
_HEX = re.compile(r"0[xX][0-9a-fA-F]{1,16}")


class Row(NamedTuple):
    """The labels of one row, and the 1-based line where it starts."""

    line: int
    labels: list[str]


class _Grid(NamedTuple):
    rows: list[list[Value]]
    of_strings: bool = False  # each row is one string, still to be split


def split(text: str | bytes) -> list[Row] | str:
    """The rows of the one grid that the text's brackets hold, or else a plain table for the C++ splitter."""
    text = _checked(to_text(text), 1)
    if not re.search("[\\[{(\uff3b]", text):
        return text
    try:
        root = parse(text)
    except UnbalancedError:
        if _STARTS_LISTS.search(text):
            raise
        return text

    root = _unquoted(root)
    grids = [*_printed_rows(root), *_grids_in(root)]
    if not grids:
        return _split_flat_list(root, text)
    if _has_table_below(root, grids[-1].rows[-1][-1].line):
        return text
    if len(grids) > 1:
        lines = ", ".join(str(grid.rows[0][0].line) for grid in grids[:3]) + (", ..." if len(grids) > 3 else "")
        raise ParseError(f"the text holds {len(grids)} grids (from lines {lines}), but must hold exactly one")
    rows, of_strings = grids[0]
    return _split_row_strings([row[0] for row in rows]) if of_strings else [_row(row) for row in rows]


def _checked(text: str, line: int) -> str:
    """Composes accents, so that a label has one spelling, and refuses what UTF-8 cannot carry to the headers."""
    if stray := re.search("[\ud800-\udfff]", text):
        line += text.count("\n", 0, stray.start())
        raise ParseError(f"line {line}: {stray.group()!r} is not a character: save the file as UTF-8")
    # Composing sorts each run of accents, which takes quadratic time, so only short pieces are composed.
    return re.sub(".?[^\x00-\x7f]{1,512}", lambda piece: unicodedata.normalize("NFC", piece.group()), text)


def _unquoted(root: Group) -> Group:
    """Lists that were encoded twice, or copied with their quotes, are one string."""
    match root.items:
        case [Value(text=text, quoted=True)] if re.match(r"\s*[\[{]\s*[\[{\"']", text):
            return parse(_checked(text, 1))
    return root


def _values(item: Value | Group) -> list[Value]:
    """The values of a flat list; none for anything else."""
    if isinstance(item, Value) or item.has_keys:
        return []
    values = [each for each in item.items if isinstance(each, Value)]
    return values if len(values) == len(item.items) else []


def _by_line(values: list[Value]) -> list[list[Value]]:
    return [list(row) for _, row in groupby(values, lambda value: value.line)]


def _check_complete(group: Group) -> None:
    """NumPy prints a large array with three dots in place of its middle rows."""
    if any(map(_values, group.items)):
        for item in group.items:
            if isinstance(item, Value) and item.text == "..." and not item.quoted:
                raise ParseError(f"line {item.line}: '...' stands for cells that were left out: print array.tolist()")


def _grids_in(parent: Group) -> Iterator[_Grid]:
    for group in parent.items:
        if isinstance(group, Value):
            continue
        _check_complete(group)
        rows = [_values(item) for item in group.items]
        if values := _values(group):
            # Scores or names in an object are flat lists too, so only a rectangle counts.
            lines = _by_line(values)
            if len(lines) > 1 and len(lines[0]) > 1 and len({len(line) for line in lines}) == 1:
                yield _Grid(lines)
            elif len(values) > 1 and _are_row_strings(values) and len({len(value.text) for value in values}) == 1:
                yield _Grid([[value] for value in values], of_strings=True)
        elif any(rows) and not group.has_keys and all(isinstance(item, Group) for item in group.items):
            for item, row in zip(group.items, rows, strict=True):
                if not row:
                    raise ParseError(f"line {item.line}: a row must be a flat list with at least one cell")
            yield _Grid(rows)
        else:
            yield from _grids_in(group)


def _printed_rows(root: Group) -> Iterator[_Grid]:
    """Rows in brackets, one to a line, after nothing or after the same words: YAML's dash, `row 1:`, a log's time."""
    lines = [list(items) for _, items in groupby(root.items, lambda item: item.line)]
    for prefix, run in groupby(lines, _prefix_of_row):
        if prefix is not None and len(grid := [_values(items[-1]) for items in run]) > 1:
            yield _Grid(grid)


def _prefix_of_row(items: list[Value | Group]) -> str | None:
    """What stands before the list that ends a line, without its digits; None if the line is no row."""
    *before, last = items
    row = _values(last)
    if isinstance(last, Value) or not row or row[0].line != row[-1].line:
        return None
    if before and (last.opener != "[" or len(row) < 2):  # a label such as "fig (red)"
        return None
    words = [value.text for item in before for value in (_values(item) if isinstance(item, Group) else [item])]
    return re.sub(r"\d", "", " ".join(words))


def _has_table_below(root: Group, line: int) -> bool:
    """Whether the brackets were only part of a title: below them come lines of cells, which are not prose."""
    items = [item for item in root.items if item.line > line]
    if any(isinstance(item, Group) for item in items):
        return False
    below = _by_line([item for item in items if isinstance(item, Value) and item.text])
    words = " ".join(value.text for row in below for value in row)
    is_regular = bool(below) and len(below[0]) == len(below[-1]) > 2
    return len(below) > 1 and not _LOG_LEVEL.search(words) and (is_regular or not re.search("[a-z]{3}", words))


def _are_row_strings(values: list[Value]) -> bool:
    return all(value.quoted for value in values) and any(len(value.text) > 1 for value in values)


def _split_flat_list(root: Group, text: str) -> list[Row] | str:
    """Reads a text without a rectangle in brackets: one flat list, or a plain table whose title has brackets."""
    last = root.items[-1] if root.items else None
    if not isinstance(last, Group):
        return text
    before = root.items[-2] if len(root.items) > 1 else None
    if before and (before.last_line if isinstance(before, Group) else before.line) == last.line and not root.has_keys:
        return text  # tiles in brackets, such as [A] [B]
    values = _values(last)
    if not values:
        if not last.has_keys and not last.has_commas and len(last.items) < 2 and not text.strip().startswith("["):
            return text
        raise ParseError(f"line {last.line}: the brackets hold no grid: give a list of rows")
    if len(values) > 1 and any(len(_values(item)) == len(values) for item in root.items[:-1]):
        raise ParseError(f"line {last.line}: several lists could be rows: put one pair of brackets around them all")
    lines = _by_line(values)
    has_bare_rows = len(lines) == len(values) > 1 and not last.has_commas
    if has_bare_rows or (_are_row_strings(values) and len(lines) in (1, len(values))):
        return _split_row_strings(values)
    if len(lines) == 1:  # as MATLAB writes it: [1 2; 3 4]
        starts = [i for i, value in enumerate(values) if i == 0 or value.after_semicolon]
        lines = [values[start:end] for start, end in zip(starts, [*starts[1:], len(values)], strict=True)]
    return [_row(line) for line in lines]


def _split_row_strings(values: list[Value]) -> list[Row] | str:
    strings = [_checked(value.text, value.line) for value in values]
    # Spaces that cannot be separators are blank cells, as in ["AB C", "    "].
    has_blank_cells = (
        len({len(string) for string in strings}) == 1
        and len({tuple(i for i, each in enumerate(string) if each == " ") for string in strings}) > 1
        and not any(re.search(r"\d|[a-z]{3}", string) for string in strings)
    )
    allowed = r"[^,;|\t]*" if has_blank_cells else r"[^,;|\s]*"
    if all(string.isascii() and re.fullmatch(allowed, string) for string in strings):
        return [Row(value.line, list(string)) for value, string in zip(values, strings, strict=True)]
    # Each string stays on its own line where it can, for the splitter's messages.
    table, line = [], 1
    for value, string in zip(values, strings, strict=True):
        table += ["\n" * (value.line - line), string.rstrip("\r\n"), "\n"]
        line = max(line, value.line) + 1
    return "".join(table)


def _row(values: list[Value]) -> Row:
    return Row(values[0].line, [_label(value) for value in values])


def _label(value: Value) -> str:
    if value.quoted:
        return value.text if value.text.isascii() else _checked(value.text, value.line)
    if value.text in ("null", "None"):
        return ""
    return str(int(value.text, 16)) if _HEX.fullmatch(value.text) else value.text
