"""The sizes that a text states for its lists."""

import re

from gridpuzzle._reading.brackets import Group, Value
from gridpuzzle._reading.pieces import StatedSize

_KEYS = (("rows", "cols"), ("rows", "columns"), ("height", "width"))
_COUNT = r"(\d{1,9})"
_BEFORE_LIST = re.compile(
    rf"""
      \n [ \t]* {_COUNT} (?: [ \t]* [x,] [ \t]* | [ \t]+ ) {_COUNT} [:,]? \s* \Z   # 2 x 4 [
    | \n [ \t]* {_COUNT} : {_COUNT} : \Z                                          # 2:4:[
    | \[ {_COUNT} \] \s* \[ {_COUNT} \] \s* = \s* \Z                              # int level[2][4] = [
    """,
    re.VERBOSE | re.ASCII,
)
_LIKE_A_TIME = re.compile(rf"\n[ \t]*{_COUNT}:{_COUNT}:?[ \t]*\Z", re.ASCII)


def size_in(group: Group) -> StatedSize | None:
    """What an object says under `rows` and `cols`, or `height` and `width`; `numRows` and `n_rows` count too."""
    numbers = {
        re.sub("^(num|n)_?", "", key.lower()): value
        for key, value in group.fields().items()
        if isinstance(value, Value) and re.fullmatch(_COUNT, value.text, re.ASCII)
    }
    for rows, cols in _KEYS:
        if rows in numbers and cols in numbers:
            return StatedSize(numbers[rows].line, int(numbers[rows].text), int(numbers[cols].text))
    return None


def size_before(group: Group) -> StatedSize | None:
    """What stands just before a list. `12:30 [` is a size only for a list of that many cells."""
    if not (found := _BEFORE_LIST.search(group.before) or _LIKE_A_TIME.search(group.before)):
        return None
    size = StatedSize(group.line, *(int(number) for number in found.groups() if number))
    return size if found.re is _BEFORE_LIST or size.cells == len(group.items) else None
