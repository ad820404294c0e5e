"""Packs: lists of levels that get harder, and the JSON that holds them."""

import json
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import islice
from typing import Any, SupportsFloat, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from gridpuzzle import _arguments, _core
from gridpuzzle._arguments import (
    Seed,
    Stop,
    Timeout,
    instance,
    integer,
    real,
    seed_or_fresh,
    shown,
    timeout_seconds,
    wrong_type,
)
from gridpuzzle._errors import Error, ParseError
from gridpuzzle._reading.source import Source, read_text, to_text
from gridpuzzle.onet._board import Board, checked_board, parts_of
from gridpuzzle.onet._labels import labels_by_kind
from gridpuzzle.onet._mechanics import listed
from gridpuzzle.onet._rating import Rating, set_rated_state
from gridpuzzle.onet._rules import Move
from gridpuzzle.onet._settings import Settings
from gridpuzzle.onet._solve import Verdict, node_limit

Progress: TypeAlias = Callable[[int], object] | None


@dataclass(frozen=True)
class PackLevel:
    """A dealt `board` with its rules, mechanics and labels, and all else that a game needs to offer it. `Game` takes
    one.

    `name` is one line of up to 200 bytes. `solution` is empty and `effort` 0 where they are not known. `time_limit` is
    in seconds, or None for no limit. `layout` says which of your layouts it was dealt onto, from 0. `extra` holds keys
    of your own, with any values that JSON has.
    """

    name: str
    board: Board
    _: KW_ONLY
    solution: list[Move] = field(default_factory=list)
    effort: float = 0
    time_limit: float | None = None
    layout: int | None = None
    extra: dict[str, Any] = field(default_factory=dict)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update({"extra": {}} | state)  # a pickle of 0.2.0 has none

    def settings(self) -> Settings:
        """What a Game of this level starts from. Its hints follow the solution."""
        board = checked_board(self.board).copy()
        return Settings(name=self.name, board=board, time_limit=self.time_limit, solution=self.solution)

    def _repr_svg_(self) -> str:
        return self.board.to_svg(title=self.name)


@dataclass(frozen=True)
class LevelReport:
    """What `check_pack` found for one level: its `verdict` and a fresh `rating`. It passes if there are no `faults`."""

    verdict: Verdict
    rating: Rating
    faults: list[str]

    __setstate__ = set_rated_state


def make_pack(
    levels: SupportsIndex,
    *,
    seed: Seed = None,
    layouts: Iterable[ArrayLike | PackLevel] = (),
    kinds: SupportsIndex | None = None,
    progress: Progress = None,
    timeout: Timeout = None,
    stop: Stop = None,
) -> list[PackLevel]:
    """Deals up to 10,000 solvable levels in the order of their effort, each with its solution and time limit.

    Tiles go on the cells above 0 of the `layouts`. A Board brings its rules, mechanics and labels, as in `fill`, and a
    PackLevel also its name and `extra`. Layouts are put in the order of their usual effort, and steered from 0.7 times
    that effort in the first level to 1.8 times in the last. With more levels than layouts, each serves several; with
    fewer, only the first layouts are used.

    Without layouts, effort runs from about 10 to 1,200, and boards from 4 x 4 to 9 x 16 or 10 x 12. Shapes, walls,
    gravity, ice, stones and turning gravity come in one at a time.

    `kinds` holds for every level. Without it, a kind has seven tiles at first and four in the end (six among walls),
    with 4 to 36 kinds. `progress(1)` follows each level. The end of `timeout`, or a true `stop()`, is an Error.
    """
    given = [each if isinstance(each, PackLevel) else PackLevel("", Board(each)) for each in _few("layouts", layouts)]
    count, kinds = integer("levels", levels), None if kinds is None else integer("kinds", kinds)
    shapes = [checked_board(each.board) for each in given]
    dealt = _core.make_pack(count, seed_or_fresh(seed), shapes, kinds, progress, timeout_seconds(timeout), stop)
    return [level if level.layout is None else _heir_of(given[level.layout], level) for level in map(level_from, dealt)]


def _heir_of(layout: PackLevel, level: PackLevel) -> PackLevel:
    board = parts_of("layout", layout.board).dealt(level.board)
    return replace(level, name=layout.name or level.name, board=board, extra=deepcopy(layout.extra))


def check_pack(
    pack: Iterable[PackLevel],
    *,
    max_nodes: SupportsIndex | None = _core.DEFAULT_MAX_NODES,
    timeout: Timeout = None,
    progress: Progress = None,
    stop: Stop = None,
) -> list[LevelReport]:
    """Replays, rates and if need be solves each level, with `max_nodes` and `timeout` for each. Its faults may be:

    - empty: it has no tiles.
    - unsolvable: the solver has proved it.
    - undecided: it has no solution that holds, and the solver passed one of those limits.
    - wrong solution: its own moves do not clear it.
    - out of order: its effort, measured afresh, is over 5% below that of an earlier level; or below it at all, if the
      pack's own figures say so too.

    `progress(1)` follows each level, and a true `stop()` is an Error. Without a timeout, the result is the same on
    every run and platform.
    """
    reports = _core.check_pack(_fields(pack), node_limit(max_nodes), progress, timeout_seconds(timeout), stop)
    return [LevelReport(Verdict(verdict), Rating(*rating), faults) for verdict, rating, faults in reports]


def read_pack(text: str | bytes) -> list[PackLevel]:
    """The levels in a pack's strict JSON, of up to 32 MiB. Anything else is a ParseError that names the line.

    A level needs only its `board`. Keys of your own in a level become its `extra`. Those beside `levels` belong to no
    level and are skipped, and an unknown key inside `rules` or `mechanics` is refused.
    """
    data = to_text(text, limit=_core.MAX_PACK_BYTES).encode(errors="surrogatepass")
    return [*map(level_from, _core.read_pack(data))]


def load_pack(path: Source) -> list[PackLevel]:
    """`read_pack` for a path or an open file."""
    return read_pack(read_text(path, limit_for=lambda _start: _core.MAX_PACK_BYTES))


def write_pack(pack: Iterable[PackLevel]) -> str:
    """The JSON that C++, Python and JavaScript read.

    It holds each level's rules, mechanics and `extra`, and one label for each kind, as text.

    Efforts and time limits are written to three places. A pack that could not be read again is an Error.
    """
    return _core.write_pack(_fields(pack))


def contact_sheet(pack: Iterable[PackLevel]) -> str:
    """An SVG image of every level, each with its name, effort, risk, time limit and rules, but without labels.

    It rates each level, for its risk.
    """
    return _core.contact_sheet(_fields(pack))


def time_limit_for(effort: SupportsFloat) -> float:
    """The seconds that a pack allows: 12 times the root of the effort, rounded up to a multiple of 5, at least 30."""
    return _core.time_limit_for(real("effort", effort))


def _few(name: str, items: Iterable[Any]) -> list[Any]:
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise wrong_type(name, "a list", items)
    found = list(islice(items, _core.MAX_PACK_LEVELS + 1))
    if len(found) > _core.MAX_PACK_LEVELS:
        raise Error(f"{name} is too long: a pack has at most {_core.MAX_PACK_LEVELS} levels")
    return found


def level_from(fields: "_core._PackLevel", labels: Sequence[str] = ()) -> PackLevel:
    """`labels` are a text's words for the kinds, by number, which "kind_labels" may spell out."""
    name, engine, solution, effort, time_limit, layout, others = fields
    try:
        extra = json.loads(others or "{}")
    except ValueError as error:
        raise ParseError(f"the extra keys of {shown(name)}: {error}") from None
    names = extra.get("kind_labels")
    is_ours = isinstance(names, dict) and all(isinstance(each, str) and each for each in names.values())
    names = extra.pop("kind_labels") if is_ours else {}
    words = dict(enumerate(labels)) or {kind: str(kind) for kind in np.unique(engine._grid()).tolist() if names}
    by_kind = {kind: names.get(word, word) for kind, word in words.items() if kind > 0 and word}
    board = Board._copy_of(engine)._with_labels(labels_by_kind(by_kind) if by_kind else None)
    return PackLevel(name, board, solution=solution, effort=effort, time_limit=time_limit, layout=layout, extra=extra)


def _extra_of(level: PackLevel) -> str:
    own = level.board._labels
    kinds = np.unique(level.board.to_numpy()).tolist() if own else []
    names = {kind: str(own.by_kind.get(kind, kind)) for kind in kinds if own and kind > 0}
    names = {kind: name for kind, name in names.items() if name not in ("", str(kind))}
    extra = instance("extra", level.extra, dict) | ({"kind_labels": names} if names else {})
    try:
        return json.dumps(extra, ensure_ascii=False, allow_nan=False).encode(errors="backslashreplace").decode()
    except (ValueError, RecursionError) as error:
        raise Error(f"the extra keys of {shown(level.name)} are no JSON: {error}") from None


def _fields(pack: Iterable[PackLevel]) -> "list[_core._PackLevel]":
    return [
        (
            _arguments.text("name", instance("each level", level, PackLevel).name),
            checked_board(level.board),
            listed("solution", level.solution),
            real("effort", level.effort),
            None if level.time_limit is None else real("time_limit", level.time_limit),
            None if level.layout is None else integer("layout", level.layout),
            _extra_of(level),
        )
        for level in _few("pack", pack)
    ]
