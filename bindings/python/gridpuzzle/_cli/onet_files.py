"""Boards in files, with the rules, mechanics, labels and solutions that travel beside them in JSON."""

import dataclasses
import json
import re
from contextlib import suppress
from itertools import chain
from typing import Any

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


def read_levels(name: str, options: Options, *, every: bool = False, as_layouts: bool = False) -> list[onet.PackLevel]:
    """The level that --pick names, or else the file's only one or `every` one, under the rules of the flags.

    Each board has the file's own words as its labels. A solution that the flags have made wrong is dropped.
    """
    reader = reader_of(options, every)
    found = parsed(name, options, lambda text: _levels_in(text, reader, as_layouts), _limit_for)
    boards = _heeding_margins([under_flags(level.board, options) for level in found], name, options)
    return [_on_board(level, board) for level, board in zip(found, boards, strict=True)]


def _on_board(level: onet.PackLevel, board: onet.Board) -> onet.PackLevel:
    if board == level.board:
        return level
    changed = dataclasses.replace(level, board=board, effort=0)
    return dataclasses.replace(changed, solution=known_solution(changed) or [])


def known_solution(level: onet.PackLevel) -> list[Move] | None:
    """The file's solution, if it has one that clears the board."""
    return level.solution if level.solution and _core.clears(level.board, level.solution) else None


def labels_by_kind(board: onet.Board) -> dict[int, str]:
    """For each kind on the board, in their order. Without labels, it is the kind's number."""
    labels = dict(zip(board.to_numpy().ravel().tolist(), chain(*board.to_labels()), strict=True))
    return {kind: str(labels[kind]) for kind in sorted(labels) if kind > 0}


def own_labels(board: onet.Board) -> dict[int, str]:
    """Those that say more than the kind's number."""
    return {kind: label for kind, label in labels_by_kind(board).items() if label != str(kind)}


def fields_of(board: onet.Board, solution: list[Move] | None = None) -> dict[str, Any]:
    """The JSON that `read_levels` reads."""
    fields: dict[str, Any] = {"board": board.to_numpy().tolist(), "rules": dataclasses.asdict(board.rules)}
    if board.mechanics != NO_MECHANICS:
        fields["mechanics"] = dataclasses.asdict(board.mechanics)
    if labels := own_labels(board):
        fields["kind_labels"] = labels
    return fields | ({"solution": solution} if solution else {})


def _limit_for(start: str) -> int:
    return _core.MAX_PACK_BYTES if _core.PACK_FORMAT in start else _core.MAX_TEXT_BYTES


def _heeding_margins(boards: list[onet.Board], name: str, options: Options) -> list[onet.Board]:
    """One note serves a whole file, and --keep-margin asks only that some board has a margin."""
    with_margin = [number for number, board in enumerate(boards) if inside_margin(board.to_numpy())] or [0]
    for number in with_margin if options.keep_margin else with_margin[:1]:
        boards[number] = heeding_margin(boards[number], name, options)
    return boards


def _levels_in(text: str, reader: Reader, as_layouts: bool) -> tuple[list[onet.PackLevel], list[str]]:
    if _SAYS_PACK.search(text):
        return _picked(onet.read_pack(text), reader), []
    grids, notes = read_board_grids(text, reader, as_layouts=as_layouts)
    extras = [_travelling(each) for each in _objects_with_boards(text)]
    if not any(extras):
        extras = [{}] * len(grids)
    elif reader.wanted >= 0:
        extras = extras[reader.wanted : reader.wanted + 1]
    if len(extras) != len(grids):
        raise ParseError('only some of the grids stand under the key "board", so it is not clear whose the rules are')
    return [_level(grid, extra) for grid, extra in zip(grids, extras, strict=True)], notes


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
    ours = {key: level[key] for key in ("rules", "mechanics", "kind_labels") if isinstance(level.get(key), dict)}
    match level.get("solution"):
        case [[[int(), int()], [int(), int()]], *_]:
            ours["solution"] = level["solution"]
    return ours


def _level(grid: LabeledGrid, extra: dict[str, Any]) -> onet.PackLevel:
    names = extra.get("kind_labels", {})
    if not all(isinstance(name, str) and name for name in names.values()):
        raise ParseError('"kind_labels" must give each kind a text, as in {"1": "fig"}')
    labels = [_tidy(label, kind) for kind, label in enumerate(grid.labels)]
    labelled = LabeledGrid(grid.cells, [label and names.get(label, label) for label in labels])
    if not extra:
        return onet.PackLevel("", onet.Board(labelled))
    fields = {key: held for key, held in extra.items() if key != "kind_labels"}
    fields |= {"name": "", "board": grid.cells.tolist()}
    try:
        [level] = onet.read_pack(
            json.dumps({"format": _core.PACK_FORMAT, "version": _core.PACK_VERSION, "levels": [fields]})
        )
    except ParseError as error:
        raise ParseError(re.sub(r"^(level 1, )?line 1: ", "", str(error))) from None
    return dataclasses.replace(level, board=onet.Board(labelled, level.board.rules, level.board.mechanics))


def _tidy(label: str, kind: int) -> str:
    """Nobody thinks of tile 3 as 3.000000000000000000e+00, which is how NumPy saves it."""
    return str(kind) if re.fullmatch(r"\d+\.\d*(e[+-]\d+)?", label) and float(label) == kind else label
