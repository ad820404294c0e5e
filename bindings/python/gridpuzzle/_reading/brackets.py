"""One parser for the bracketed lists of JSON, Python, C and NumPy, which skips whatever stands around them."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field

from gridpuzzle._errors import ParseError

MAX_NESTING = 64
# Each costs microseconds here, so the limit on a text's bytes alone would let a refusal take seconds.
MAX_ITEMS = 100_000

_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_TOKEN = re.compile(
    r"""
      (?P<newline> \n )
    | (?P<comment> //[^\n]* | /\*(?s:.*?)(?:\*/|\Z) | \#[ ]+[A-Za-z][a-z][^\n]* | \x1b\[[0-9;]*m )
    | (?P<string> [buL]?(?: "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' ) )
    | (?P<call> (?:(?:np|numpy)\.\w+|array|matrix|tensor)\( )
    | (?P<open> [\[{(] )
    | (?P<close> [\]})] )
    | (?P<comma> [,;] )
    | (?P<key> [:=] )
    | (?P<word> [^\s\[\]{}(),;:=\x1b]+ )
    """,
    re.VERBOSE,
)
_ESCAPE = re.compile(r"(?:\\u[0-9a-fA-F]{4})+|\\U[0-9a-fA-F]{8}|\\x[0-9a-fA-F]{2}|\\.")
_SHORT_ESCAPES = {"0": "", "n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f"}
_LOOK_ALIKES = str.maketrans("\uff0c\u3001\uff3b\uff3d\u201c\u201d\u2018\u2019", ",,[]\"\"''")


class UnbalancedError(ParseError):
    """Brackets that do not pair up: broken lists, or a plain table with brackets in its title or as tiles."""


@dataclass(slots=True)
class Value:
    text: str
    line: int
    quoted: bool = False
    after_semicolon: bool = False


@dataclass(slots=True)
class Group:
    """What stands between two brackets."""

    opener: str
    line: int
    last_line: int = 0
    items: "list[Value | Group]" = field(default_factory=list)
    keyed: list[int] = field(default_factory=list)  # the items that follow a colon or an equals sign
    has_commas: bool = False
    before: str = ""  # of an outermost group, the text that leads up to it
    start: int = 0
    source: str = ""  # of a group that follows a key, its text

    @property
    def has_keys(self) -> bool:
        return bool(self.keyed)

    def fields(self) -> "dict[str, Value | Group]":
        """The items by their keys, less those of a key that is repeated, as in a log or in YAML."""
        pairs = (self.items[place - 1 : place + 1] for place in self.keyed if 0 < place < len(self.items))
        named = [(key.text, item) for key, item in pairs if isinstance(key, Value)]
        counts = Counter(key for key, _ in named)
        return {key: item for key, item in named if counts[key] == 1}


def parse(text: str) -> Group:
    """The whole text as a group without an opener."""
    if '"' not in text and "'" not in text:  # otherwise they may be part of a label
        text = text.translate(_LOOK_ALIKES)
    stack = [Group("", 1)]
    line, previous, position, items = 1, "", 0, 0
    while token := _TOKEN.search(text, position):
        kind, spelling, position = token.lastgroup, token.group(), token.end()
        group = stack[-1]
        if kind == "word" and spelling[0] == "#" and group.items and isinstance(group.items[-1], Group):
            position = end if (end := text.find("\n", position)) >= 0 else len(text)  # a comment after a row
            continue
        if kind in ("newline", "comment"):
            line += spelling.count("\n")
            continue
        ends_blank = kind == "comma" and previous in (",", *_CLOSERS)
        items += ends_blank or kind in ("open", "call", "string", "word")
        if items > MAX_ITEMS:
            raise ParseError(f"line {line}: too many values and lists: in text with brackets the limit is {MAX_ITEMS}")
        if kind in ("open", "call"):
            if len(stack) > MAX_NESTING:
                raise ParseError(f"line {line}: brackets are nested too deeply: the limit is {MAX_NESTING}")
            before = "" if group.opener else ("\n" + text[max(token.start() - 40, 0) : token.start()])[-40:]
            stack.append(Group(spelling, line, before=before, start=token.start()))
        elif kind == "close":
            if len(stack) > 1 and stack[-2].keyed[-1:] == [len(stack[-2].items)]:
                group.source = text[group.start : position]
            _close(stack, spelling, line)
        elif kind == "comma":
            group.has_commas = True
            if ends_blank:
                group.items.append(Value("", line))
        elif kind == "key":
            group.keyed.append(len(group.items))
        elif kind == "string":
            group.items.append(Value(_unquote(spelling), line, True, previous == ";"))
        else:
            group.items.append(Value(spelling, line, False, previous == ";"))
        previous = spelling
    if len(stack) > 1:
        raise UnbalancedError(f"line {stack[-1].line}: {stack[-1].opener[-1]!r} is never closed")
    return stack[0]


def _close(stack: list[Group], closer: str, line: int) -> None:
    if len(stack) == 1:
        if closer != ")":  # prose has its "1)" and ":)"
            raise UnbalancedError(f"line {line}: {closer!r} closes nothing")
        return
    group = stack.pop()
    if closer != _CLOSERS[group.opener[-1]]:
        raise UnbalancedError(f"line {line}: {closer!r} does not close the {group.opener[-1]!r} of line {group.line}")
    group.last_line = line
    # array([1, 2], dtype=int16) and np.int64(3) stand for their first argument.
    is_call = len(group.opener) > 1 and group.items
    stack[-1].items.append(group.items[0] if is_call else group)


def _unquote(spelling: str) -> str:
    return _ESCAPE.sub(_unescape, spelling.lstrip("buL")[1:-1])


def _unescape(match: re.Match[str]) -> str:
    escape = match.group()
    if len(escape) == 2:
        return _SHORT_ESCAPES.get(escape[1], escape[1])
    if escape[1] == "u":
        return str(json.loads(f'"{escape}"'))  # joins surrogate pairs
    code = int(escape[2:], 16)
    return escape if code > 0x10FFFF else chr(code).strip("\0")
