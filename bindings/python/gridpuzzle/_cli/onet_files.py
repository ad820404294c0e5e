"""Boards in files, with the rules, mechanics, labels and solutions that travel beside them in JSON."""

import dataclasses
import re
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from gridpuzzle import _core, onet
from gridpuzzle._arguments import printable, shown
from gridpuzzle._cli.onet_rules import heeding_margin, under_flags
from gridpuzzle._cli.parsing import Options
from gridpuzzle._cli.reading import check_board, check_layout, reader_of
from gridpuzzle._cli.streams import counted, read
from gridpuzzle._errors import Error, ParseError
from gridpuzzle._reading import rules_line
from gridpuzzle._reading.reader import Found, Reader
from gridpuzzle.onet._level_files import read_boards
from gridpuzzle.onet._mechanics import NO_MECHANICS
from gridpuzzle.onet._packs import level_from
from gridpuzzle.onet._rules import Move

_SAYS_PACK = re.compile(rf'"format"\s*:\s*"{re.escape(_core.PACK_FORMAT)}"')
_MOST_SHOWN = 5


class LevelFile(NamedTuple):
    """`skipped` holds the lines that are no rows, with their words; line 0 is a first column."""

    levels: list[onet.PackLevel]
    skipped: list[tuple[int, str]]

    def summary(self) -> str:
        """One line that says what was read."""
        boards = [level.board for level in self.levels]
        sizes = sorted({board.shape for board in boards}, key=lambda size: size[0] * size[1])
        size = " to ".join(dict.fromkeys(f"{rows} x {cols}" for rows, cols in (sizes[0], sizes[-1])))
        tables = [board.to_numpy() for board in boards]
        tiles = _span([board.tiles_left for board in boards], "tile")
        kinds = _span([len(np.unique(cells[cells > 0])) for cells in tables], "kind")
        parts = [f"{tiles} of {kinds}", _span([int((cells == onet.WALL).sum()) for cells in tables], "wall")]
        for noun, field in (("frozen tile", "ice"), ("stone", "stones")):
            if any(counts := [len(getattr(board.mechanics, field)) for board in boards]):
                parts.append(_span(counts, noun))
        lines = [
            (f"line {line}" if line else "the first column") + (f" ({shown(words)})" if words else "")
            for line, words in sorted(set(self.skipped), key=lambda each: (each[0] == 0, each))
        ]
        if len(lines) > _MOST_SHOWN:
            lines[_MOST_SHOWN - 1 :] = [f"and {len(lines) - _MOST_SHOWN + 1} more"]
        several = f"{counted(len(boards), 'board')} of " if len(boards) > 1 else ""
        return f"read {several}{size}: {', '.join(parts)}" + (f"; skipped {', '.join(lines)}" if lines else "")


def _span(counts: list[int], noun: str) -> str:
    return (f"{min(counts):,} to " if min(counts) < max(counts) else "") + counted(max(counts), noun)


def read_file(name: str, options: Options, *, every: bool = False, as_layouts: bool = False) -> LevelFile:
    """The level that --pick names, or else the file's only one or `every` one, under the rules of the flags.

    Each board has the file's own words as its labels. A solution that the flags have made wrong is dropped.
    """
    reader = reader_of(options, every)

    def parse(text: str) -> LevelFile:
        if _SAYS_PACK.search(text):
            grids, found = [], [(level, NO_MECHANICS) for level in _picked(onet.read_pack(text), reader, options)]
        else:
            grids = read_boards(text, reader, options.ice_marks + options.stone_marks)
            found = [_level(grids, number, options, as_layouts) for number in range(len(grids))]
        if options.keep_margin and not any(_core.inside_margin(level.board) for level, _ in found):
            raise Error("--keep-margin needs empty cells all around the board")
        levels = [
            _on_board(level, heeding_margin(under_flags(level.board, options, drawn), level.board, options))
            for level, drawn in found
        ]
        return LevelFile(levels, [line for grid in grids for line in grid.skipped])

    return read(name, parse, options.encoding, _limit_for)


def read_levels(name: str, options: Options, *, every: bool = False, as_layouts: bool = False) -> list[onet.PackLevel]:
    return read_file(name, options, every=every, as_layouts=as_layouts).levels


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
    """The JSON that `read_file` reads."""
    fields: dict[str, Any] = {"board": board.to_numpy().tolist(), "rules": dataclasses.asdict(board.rules)}
    if board.mechanics != NO_MECHANICS:
        fields["mechanics"] = dataclasses.asdict(board.mechanics)
    if labels := own_labels(board):
        fields["kind_labels"] = labels
    return fields | ({"solution": solution} if solution else {})


def text_of(board: onet.Board) -> str:
    """The plain text that `read_file` reads. A comment below the cells holds any rules but the classic ones."""
    classic = {"rules": dataclasses.asdict(onet.Rules())}
    keys = {key: value for key, value in fields_of(board).items() if key in ("rules", "mechanics")}
    return str(board) + ("" if keys == classic else rules_line.write(keys))


def _limit_for(start: str) -> int:
    return _core.MAX_PACK_BYTES if _core.PACK_FORMAT in start else _core.MAX_TEXT_BYTES


def _picked(pack: list[onet.PackLevel], reader: Reader, options: Options) -> list[onet.PackLevel]:
    if reader.empty or reader.wall or reader.shape or options.ice_marks or options.stone_marks:
        raise ParseError("a pack is read as it is, and takes no marks and no `shape`")
    if reader.wanted >= len(pack) or (reader.wanted == _core.THE_ONLY_GRID and len(pack) > 1):
        raise ParseError(f"the pack has levels 1 to {len(pack)}: --pick N chooses one of them")
    return pack if reader.wanted < 0 else [pack[reader.wanted]]


def _level(grids: list[Found], number: int, options: Options, is_layout: bool) -> tuple[onet.PackLevel, onet.Mechanics]:
    """Also gives the ice and the stones that are drawn on it."""
    grid = grids[number]
    cells, frozen = grid.cells.copy(), (grid.drawn > 0) & (grid.drawn <= len(options.ice_marks))
    kinds = np.unique(cells[cells > 0])
    try:
        if frozen.any() and len(kinds) > 1 and not is_layout:
            raise ParseError(
                "a mark for ice hides the tile's kind, so it is for layouts: on a board, give --ice ROW,COL"
            )
        if not options.exact and is_layout:
            check_layout(grid, "--empty, --wall, --ice or --stone")
        elif not options.exact and not frozen.any():
            check_board(grid)
        cells[frozen] = kinds[0] if len(kinds) else 1
        [fields] = _core.read_level(cells, list(grid.piece.keys))
    except ParseError as error:
        raise ParseError(f"grid {number + 1}, {error}" if len(grids) > 1 else str(error)) from None
    level = level_from(fields, [_tidy(label, kind) for kind, label in enumerate(grid.labels)])
    if "kind_labels" in level.extra:
        raise ParseError('"kind_labels" must give each kind a text, as in {"1": "fig"}')
    title = grid.piece.name or next((words for _, words in sorted(grid.skipped, reverse=True) if words), "")
    name = printable(title.lstrip("#/ ")).encode()[: _core.MAX_NAME_BYTES].decode(errors="ignore")
    ice, stones = (np.argwhere(where).tolist() for where in (frozen, grid.drawn > len(options.ice_marks)))
    return dataclasses.replace(level, name=name), onet.Mechanics(ice=ice, stones=stones)


def _tidy(label: str, kind: int) -> str:
    """Nobody thinks of tile 3 as 3.000000000000000000e+00, which is how NumPy saves it."""
    return str(kind) if re.fullmatch(r"\d+\.\d*(e[+-]\d+)?", label) and float(label) == kind else label
