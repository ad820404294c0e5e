"""Finds the grids among the bracketed lists of a text."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from gridpuzzle._errors import ParseError
from gridpuzzle._reading.brackets import Group, UnbalancedError, Value, parse
from gridpuzzle._reading.pieces import Piece, Row, StatedSize
from gridpuzzle._reading.sizes import size_before, size_in
from gridpuzzle._reading.source import composed

_STARTS_LISTS = re.compile(
    r"""
      [\[{(] \s* [\[{(] [^\n\[{(]* [, ]     # a list of lists, anywhere
    | \A \s* [\[{(] \s* ["'\d] [^\n]* [, ]   # a flat list at the start
    | \A \s* [\[{] \s* (?: [\[{"] | \Z )     # a file that was cut short
    """,
    re.VERBOSE,
)
_LOG_LEVEL = re.compile(r"\b(?:INFO|DEBUG|WARN|WARNING|ERROR)\b")
_LEVEL_KEYS = {"rules": "{", "mechanics": "{", "kind_labels": "{", "solution": r"(\[\s*){3}\d+,\s*\d+\s*]"}
_OUR_RULES = re.compile('"(max_turns|outside|gravity|ice|stones|regions|neighbours)')
_HEX = re.compile(r"0[xX][0-9a-fA-F]{1,16}")


class _Grid(NamedTuple):
    rows: list[list[Value]]
    size: StatedSize | None
    of_strings: bool = False  # each row is one string, still to be split
    is_enclosed: bool = True
    fields: dict[str, Value | Group] = {}  # noqa: RUF012  # of the object that holds it
    is_own: bool = False  # it stands under the key "board"

    def fits(self) -> bool:
        if self.size is None:
            return True
        width = len(self.rows[0][0].text if self.of_strings else self.rows[0])
        return width == self.size.cells or (
            len(self.rows) == self.size.rows and (self.of_strings or width == self.size.cols)
        )

    def piece(self) -> Piece:
        rows = _split_row_strings([row[0] for row in self.rows]) if self.of_strings else [*map(_row, self.rows)]
        is_sure = self.is_own and not any(value.quoted for row in self.rows for value in row)
        name = composed(value.text, value.line) if isinstance(value := self.fields.get("name"), Value) else ""
        keys = [(key, group.source, group.line) for key, group in _level_keys(self.fields, self.is_own).items()]
        return Piece(rows, self.size, self.is_enclosed, is_sure, name, tuple(keys))


def _level_keys(fields: dict[str, Value | Group], is_own: bool) -> dict[str, Group]:
    """Other programs' files use these keys too, so each counts only if it looks as ours does."""
    groups = {key: group for key in _LEVEL_KEYS if isinstance(group := fields.get(key), Group)}
    is_own = is_own or any(_OUR_RULES.search(groups[key].source) for key in ("rules", "mechanics") if key in groups)
    return {key: group for key, group in groups.items() if is_own and re.match(_LEVEL_KEYS[key], group.source)}


def split(text: str, size: StatedSize | None) -> list[Piece]:
    """The grids that the text's brackets hold, or else the text as a plain table. `size` is the caller's."""
    plain = [Piece(text, is_enclosed=False)]
    if not re.search("[\\[{(\uff3b]", text):
        return plain
    try:
        root = _unquoted(parse(text))
    except UnbalancedError:
        if _STARTS_LISTS.search(text):
            raise
        return plain

    printed = [*_printed_rows(root)]
    in_rows = {id(row[0]) for grid in printed for row in grid.rows}
    grids = printed + [grid for grid in _grids_in(root, size, size) if id(grid.rows[0][0]) not in in_rows]
    if not grids:
        rows = _split_flat_list(root, text)
        return plain if rows is text else [Piece(rows)]
    grids.sort(key=lambda grid: grid.rows[0][0].line)
    return plain if _has_table_below(root, grids[-1].rows[-1][-1].line) else [grid.piece() for grid in grids]


def _unquoted(root: Group) -> Group:
    """Lists that were encoded twice, or copied with their quotes, are one string."""
    match root.items:
        case [Value(text=text, quoted=True)] if re.match(r"\s*[\[{]\s*[\[{\"']", text):
            return parse(composed(text, 1))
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


def _as_rows(group: Group, size: StatedSize | None) -> _Grid | None:
    """A list of rows, or a flat list that its lines or its strings make a rectangle."""
    _check_complete(group)
    if values := _values(group):
        lines = _by_line(values)
        if size and len(values) == size.cells:
            return None
        if len(lines) > 1 and len(lines[0]) > 1 and len({len(line) for line in lines}) == 1:
            return _Grid(lines, size)
        if len(values) > 1 and _are_row_strings(values) and len({len(value.text) for value in values}) == 1:
            return _Grid([[value] for value in values], size, of_strings=True)
        return None
    rows = [_values(item) for item in group.items]
    if not any(rows) or group.has_keys or not all(isinstance(item, Group) for item in group.items):
        return None
    for item, row in zip(group.items, rows, strict=True):
        if not row:
            raise ParseError(f"line {item.line}: a row must be a flat list with at least one cell")
    return _Grid(rows, size)


def _grids_in(parent: Group, outer: StatedSize | None, given: StatedSize | None, is_level: bool = True) -> list[_Grid]:
    """A size holds for all that its object contains. A level is an object that stands under no key."""
    own, fields = size_in(parent), parent.fields() if parent.opener else {}
    grids: list[_Grid] = []
    whole_lines: list[_Grid] = []
    misfits: list[_Grid] = []
    ours = [*map(id, _level_keys(fields, "board" in fields).values())]
    for group in parent.items:
        if isinstance(group, Value) or id(group) in ours:
            continue
        before = size_before(group)
        size = given or before or own or outer
        if grid := _as_rows(group, size):
            found, kept = [grid], misfits if parent.has_keys and not before and not grid.fits() else grids
        elif not (values := _values(group)):
            found, kept = _grids_in(group, size, given, not (parent.has_keys and parent.opener)), grids
        elif before or (size and len(values) == size.cells):
            found, kept = [_Grid([values], size)], grids if before else whole_lines
        else:
            found, kept = [_Grid([values], size)] if own and is_level else [], misfits
        if found and group is fields.get("board"):  # as this package writes a level, beside its solution
            if len(found) > 1 and fields.keys() & _LEVEL_KEYS.keys():
                raise ParseError(f'line {group.line}: "board" holds several grids, so whose the rules are is not clear')
            return [grid._replace(fields=fields, is_own=True) for grid in found]
        kept += [grid if grid.fields or len(found) > 1 else grid._replace(fields=fields) for grid in found]
    # Scores and coordinates are lists too. If nothing has the stated size, the largest list is left to be refused.
    return grids or whole_lines or sorted(misfits, key=lambda grid: sum(map(len, grid.rows)))[-1:]


def _printed_rows(root: Group) -> Iterator[_Grid]:
    """Rows in brackets, one to a line, after nothing or after the same words: YAML's dash, `row 1:`, a log's time."""
    lines = [list(items) for _, items in groupby(root.items, lambda item: item.line)]
    size = size_in(root)
    for prefix, run in groupby(lines, _prefix_of_row):
        rows = [items[-1] for items in run]
        if prefix is not None and len(rows) > 1 and isinstance(rows[0], Group):
            yield _Grid([*map(_values, rows)], size_before(rows[0]) or size, is_enclosed=False)


def _prefix_of_row(items: list[Value | Group]) -> str | None:
    """What stands before the list that ends a line, without its digits; None if the line is no row."""
    *before, last = items
    row = _values(last)
    if isinstance(last, Value) or not row or row[0].line != row[-1].line:
        return None
    if before and (last.opener != "[" or len(row) < 2 or size_before(last)):  # "fig (red)", or a whole grid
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
        raise ParseError(f"line {last.line}: the brackets hold no grid: give a list of rows, or a `shape`")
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
    strings = [composed(value.text, value.line) for value in values]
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
        return value.text if value.text.isascii() else composed(value.text, value.line)
    if value.text in ("null", "None", "nil"):
        return ""
    return str(int(value.text, 16)) if _HEX.fullmatch(value.text) else value.text
