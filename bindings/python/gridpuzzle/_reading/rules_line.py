"""The comment in which a plain table carries its rules and mechanics, as the keys of a pack's level."""

import json
import re
from typing import Any

from gridpuzzle._errors import ParseError

_START = "// gridpuzzle "
_LINE = re.compile(rf"^{_START}(\{{.*?) *$", re.MULTILINE)


def write(keys: dict[str, Any]) -> str:
    return f"{_START}{json.dumps(keys)}\n"


def take(table: str) -> tuple[str, tuple[tuple[str, str, int], ...]]:
    """The table with that comment emptied, and the keys that it gives to every board."""
    if not (first := _LINE.search(table)):
        return table, ()
    line = 1 + table.count("\n", 0, first.start())
    if any(other != first[1] for other in _LINE.findall(table)):
        raise ParseError(f"line {line} gives rules, and a later line others: such boards need a file each, or a pack")
    try:
        keys = tuple((key, json.dumps(value), line) for key, value in json.loads(first[1]).items())
    except (ValueError, RecursionError):
        raise ParseError(f"line {line} gives rules, but is not whole JSON") from None
    if stray := [key for key, _, _ in keys if key not in ("rules", "mechanics")]:
        raise ParseError(f'line {line} may give "rules" and "mechanics", but not {stray[0][:40]!a}')
    return _LINE.sub(_START, table), keys
