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
    """A dealt board with its rules and mechanics, and all else that a game needs to offer it. `Game` takes one.

    `solution` is empty and `effort` 0 where they are not known. `time_limit` is in seconds. `layout` says which of your
    layouts it was dealt onto, from 0. `extra` holds keys of your own, with any values that JSON has.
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
    """What `check_pack` found for one level. It passes if there are no `faults`."""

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
    """Solvable levels in the order of their effort. Without `kinds`, their number rises, to 36 at most.

    Tiles go on the cells above 0 of the `layouts`; a Board brings its rules, mechanics and labels, as in `fill`,
    and a PackLevel also its name and extra keys.
    Without any, the pack varies size and shape, and brings in walls, gravity, ice and stones one at a time.
    `progress(1)` follows each level. The end of `timeout`, or a true `stop()`, is an Error.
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
    """Replays, rates and if need be solves each level, with `max_nodes` and `timeout` for each.

    A level fails if it is empty, unsolvable, undecided or out of order, or if its solution is wrong.
    """
    reports = _core.check_pack(_fields(pack), node_limit(max_nodes), progress, timeout_seconds(timeout), stop)
    return [LevelReport(Verdict(verdict), Rating(*rating), faults) for verdict, rating, faults in reports]


def read_pack(text: str | bytes) -> list[PackLevel]:
    """The levels in a pack's JSON. Anything else is a ParseError that names the line."""
    data = to_text(text, limit=_core.MAX_PACK_BYTES).encode(errors="surrogatepass")
    return [*map(level_from, _core.read_pack(data))]


def load_pack(path: Source) -> list[PackLevel]:
    """`read_pack` for a path or an open file."""
    return read_pack(read_text(path, limit_for=lambda _start: _core.MAX_PACK_BYTES))


def write_pack(pack: Iterable[PackLevel]) -> str:
    """The JSON that C++, Python and JavaScript read."""
    return _core.write_pack(_fields(pack))


def contact_sheet(pack: Iterable[PackLevel]) -> str:
    """An SVG image of every level, each with its name, effort, risk, time limit and rules."""
    return _core.contact_sheet(_fields(pack))


def time_limit_for(effort: SupportsFloat) -> float:
    """The seconds that a pack allows for an effort."""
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
