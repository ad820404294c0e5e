"""Boards in files, with the rules, mechanics and solutions that travel beside them in JSON."""

import dataclasses
import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from gridpuzzle import _core, onet
from gridpuzzle._cli.onet_rules import under_flags
from gridpuzzle._cli.parsing import Options
from gridpuzzle._cli.reading import heeding_margin, parsed, reader_of
from gridpuzzle._errors import ParseError
from gridpuzzle._reading import Reader
from gridpuzzle._text import LabeledGrid
from gridpuzzle.onet._level_files import inside_margin, read_board_grids
from gridpuzzle.onet._mechanics import NO_MECHANICS
from gridpuzzle.onet._rules import Move

_SAYS_PACK = re.compile(rf'"format"\s*:\s*"{re.escape(_core.PACK_FORMAT)}"')
_BETWEEN_VALUES = re.compile(r"\s*")


class Loaded(NamedTuple):
    """A level, and the file's own word for each of its kinds."""

    level: onet.PackLevel
    labels: list[str]


def read_levels(name: str, options: Options, *, every: bool = False, as_layouts: bool = False) -> list[Loaded]:
    """The level that --pick names, or else the file's only one or `every` one, under the rules of the flags.

    A solution that the flags have made wrong is dropped.
    """
    reader = reader_of(options, every)
    found = parsed(name, options, lambda text: _levels_in(text, reader, as_layouts), _limit_for)
    boards = _heeding_margins([under_flags(level.board, options) for level, _ in found], name, options)
    result = []
    for (level, labels), board in zip(found, boards, strict=True):
        holds = board == level.board or _core.clears(board, level.solution)
        solution, effort = level.solution if holds else [], level.effort if board == level.board else 0
        result.append(Loaded(dataclasses.replace(level, board=board, solution=solution, effort=effort), labels))
    return result


def known_solution(level: onet.PackLevel) -> list[Move] | None:
    """The file's solution, if it has one that clears the board."""
    return level.solution if level.solution and _core.clears(level.board, level.solution) else None


def fields_of(board: onet.Board, solution: list[Move] | None) -> dict[str, Any]:
    """The JSON that `read_levels` reads."""
    fields: dict[str, Any] = {"board": board.to_numpy().tolist(), "rules": dataclasses.asdict(board.rules)}
    if board.mechanics != NO_MECHANICS:
        fields["mechanics"] = dataclasses.asdict(board.mechanics)
    return fields | ({"solution": solution} if solution else {})


def _limit_for(start: str) -> int:
    return _core.MAX_PACK_BYTES if _core.PACK_FORMAT in start else _core.MAX_TEXT_BYTES


def _heeding_margins(boards: list[onet.Board], name: str, options: Options) -> list[onet.Board]:
    """One note serves a whole file, and --keep-margin asks only that some board has a margin."""
    with_margin = [number for number, board in enumerate(boards) if inside_margin(board.to_numpy())] or [0]
    for number in with_margin if options.keep_margin else with_margin[:1]:
        boards[number] = heeding_margin(boards[number], name, options)
    return boards


def _levels_in(text: str, reader: Reader, as_layouts: bool) -> tuple[list[Loaded], list[str]]:
    if _SAYS_PACK.search(text):
        return [Loaded(level, _numbers(level.board)) for level in _picked(onet.read_pack(text), reader)], []
    grids, notes = read_board_grids(text, reader, as_layouts=as_layouts)
    extras = [_travelling(each) for each in _objects_with_boards(text)]
    if not any(extras):
        extras = [{}] * len(grids)
    elif reader.wanted >= 0:
        extras = extras[reader.wanted : reader.wanted + 1]
    if len(extras) != len(grids):
        raise ParseError('only some of the grids stand under the key "board", so it is not clear whose the rules are')
    return [_loaded(grid, extra) for grid, extra in zip(grids, extras, strict=True)], notes


def _picked(pack: list[onet.PackLevel], reader: Reader) -> list[onet.PackLevel]:
    if reader.empty or reader.wall or reader.shape:
        raise ParseError("a pack is read as it is, and takes no `empty`, `wall` or `shape`")
    if reader.wanted >= len(pack) or (reader.wanted == _core.THE_ONLY_GRID and len(pack) > 1):
        raise ParseError(f"the pack has levels 1 to {len(pack)}: --pick N chooses one of them")
    return pack if reader.wanted < 0 else [pack[reader.wanted]]


def _objects_with_boards(text: str) -> list[dict[str, Any]]:
    """Of one JSON value or of several in a row, as commands append them to a file."""
    values, end = [], 0
    with suppress(ValueError, RecursionError):
        while '"board"' in text and (gap := _BETWEEN_VALUES.match(text, end)):
            value, end = json.JSONDecoder().raw_decode(text, gap.end())
            values.append(value)
            if end == len(text):
                break
    found = []
    values.reverse()
    while values:
        value = values.pop()
        if isinstance(value, dict) and "board" in value:
            found.append(value)
        elif isinstance(value, dict | list):
            values += reversed(value.values() if isinstance(value, dict) else value)
    return found


def _travelling(level: dict[str, Any]) -> dict[str, Any]:
    """Other programs' files use these keys too, so each counts only if it has the form of ours."""
    ours = {key: level[key] for key in ("rules", "mechanics") if isinstance(level.get(key), dict)}
    match level.get("solution"):
        case [[[int(), int()], [int(), int()]], *_]:
            ours["solution"] = level["solution"]
    return ours


def _loaded(grid: LabeledGrid, extra: dict[str, Any]) -> Loaded:
    labels = [_tidy(label, kind) for kind, label in enumerate(grid.labels)]
    if not extra:
        return Loaded(onet.PackLevel("", onet.Board(grid.cells)), labels)
    level = {**extra, "name": "", "board": grid.cells.tolist()}
    try:
        pack = onet.read_pack(
            json.dumps({"format": _core.PACK_FORMAT, "version": _core.PACK_VERSION, "levels": [level]})
        )
    except ParseError as error:
        raise ParseError(re.sub(r"^(level 1, )?line 1: ", "", str(error))) from None
    return Loaded(pack[0], labels)


def _numbers(board: onet.Board) -> list[str]:
    kinds = set(board.to_numpy().ravel().tolist())
    return [str(kind) if kind > 0 and kind in kinds else "" for kind in range(max(kinds) + 1)]


def _tidy(label: str, kind: int) -> str:
    """Nobody thinks of tile 3 as 3.000000000000000000e+00, which is how NumPy saves it."""
    return str(kind) if re.fullmatch(r"\d+\.\d*(e[+-]\d+)?", label) and float(label) == kind else label
