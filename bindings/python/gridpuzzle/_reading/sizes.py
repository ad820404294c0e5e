"""The sizes that a text states for its lists."""

import re

from gridpuzzle._reading.brackets import Group, Value
from gridpuzzle._reading.pieces import StatedSize

_KEYS = (("row", "col"), ("row", "column"), ("height", "width"), ("h", "w"))
_COUNT = r"([1-9][0-9]{0,8})"
_BEFORE_LIST = re.compile(
    rf"""
      \n [ \t]* {_COUNT} (?: [ \t]* [x\xd7:,;] [ \t]* | [ \t]+ ) {_COUNT} [ \t]* [:,;]? \s* \Z   # 2:4:[ or 2 x 4 [
    | \[ {_COUNT} \] \s* \[ {_COUNT} \] \s* = \s* \Z                                           # int level[2][4] = [
    """,
    re.VERBOSE,
)
_TIME = re.compile(r"\s*\d\d?:\d\d:?\s+")


def size_in(group: Group) -> StatedSize | None:
    """What an object says under keys such as `rows` and `cols`, by itself or under `size`, or as two numbers there."""
    fields = group.fields()
    if isinstance(inner := fields.get("size"), Group):
        is_pair = len(inner.items) == 2 and not inner.has_keys
        fields = (dict(zip(("rows", "cols"), inner.items, strict=True)) if is_pair else {}) | fields | inner.fields()
    numbers = {
        re.sub("^(num|n)_?|(s|_?count)$", "", key.lower()): (value.line, int(count[1]))
        for key, value in fields.items()
        if isinstance(value, Value) and (count := re.fullmatch(rf"{_COUNT}(\.0)?", value.text))
    }
    for rows, cols in _KEYS:
        if rows in numbers and cols in numbers:
            return StatedSize(*numbers[rows], numbers[cols][1])
    return None


def size_before(group: Group) -> StatedSize | None:
    """What stands just before a list. `12:30 [` is a size only for a list of that many cells."""
    if not (found := _BEFORE_LIST.search(group.before)):
        return None
    size = StatedSize(group.line, *(int(number) for number in found.groups() if number))
    return None if _TIME.fullmatch(found[0]) and size.cells != len(group.items) else size
