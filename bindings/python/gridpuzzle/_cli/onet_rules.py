"""The flags for rules and mechanics, which override those of a file."""

import argparse
import dataclasses
import re
from typing import Any

from gridpuzzle import _core, onet
from gridpuzzle._cli.parsing import Options, Parser
from gridpuzzle._errors import Error
from gridpuzzle.onet._mechanics import NO_MECHANICS
from gridpuzzle.onet._rules import CLASSIC


def add_rules(parser: Parser, *, mechanics: bool = True) -> None:
    """Each flag is stored under the name of its field, and is None unless it is given."""
    effect = "A flag for gravity replaces the file's gravity, regions or cycle.\nA solution that then fails is dropped."
    add = parser.add_argument_group("rules, which override those of a JSON file", effect).add_argument
    add(
        "--max-turns", type=int, metavar="N", help=f"the most turns in a link, 0 or more (default: {CLASSIC.max_turns})"
    )
    add(
        "--no-outside",
        dest="outside",
        action="store_const",
        const=False,
        help="keep links off the ring around the board",
    )
    add("--outside", action="store_const", const=True, help="let them use the ring (the default)")
    falls = f"where tiles fall after a move: %(choices)s (default: {CLASSIC.gravity})"
    add("--gravity", choices=[*map(str, onet.Gravity)], metavar="WAY", help=falls)
    parser.set_defaults(no_mechanics=False, ice_marks=[], stone_marks=[], **dict.fromkeys(_names(onet.Mechanics)))
    if not mechanics:
        return
    add(
        "--gravity-cycle",
        type=lambda ways: ways.split(","),
        metavar="WAY,WAY",
        help="gravities that take turns, one after each move",
    )
    drawn = "at ROW,COL or wherever the file has this mark; repeatable"
    add("--ice", action=_CellOrMark, const="ice_marks", metavar="WHERE", help=f"a frozen tile, {drawn}")
    add(
        "--stone",
        dest="stones",
        action=_CellOrMark,
        const="stone_marks",
        metavar="WHERE",
        help=f"a falling wall, {drawn}",
    )
    add(
        "--no-neighbours",
        dest="neighbours_match",
        action="store_const",
        const=False,
        help="ban the link of one step, as Four Rivers does",
    )
    add("--no-mechanics", action="store_true", help="drop the file's ice, stones and other mechanics")


def add_keep_margin(parser: Parser) -> None:
    purpose = "whether falling tiles stay out of an empty margin around the board; gravity beside one needs this choice"
    parser.add_argument("--keep-margin", action=argparse.BooleanOptionalAction, help=purpose)


def gives_rules(options: Options) -> bool:
    return bool(_given(options, onet.Rules) or _given(options, onet.Mechanics) or _marks(options))


def rules_of(options: Options, stored: onet.Rules = CLASSIC) -> onet.Rules:
    return dataclasses.replace(stored, **_given(options, onet.Rules))


def under_flags(board: onet.Board, options: Options, drawn: onet.Mechanics | None = None) -> onet.Board:
    """A flag for gravity replaces the file's, whether that is a rule, regions or a cycle. `drawn` is a file's marks."""
    if drawn is None and _marks(options):
        raise Error(
            f"{_marks(options)[0][:40]!r} is not a row and a column as in 2,3, and without a file it is no mark"
        )
    stored, mechanics = board.rules, NO_MECHANICS if options.no_mechanics else board.mechanics
    if options.gravity or options.gravity_cycle:
        stored = dataclasses.replace(stored, gravity=onet.Gravity.NONE)
        mechanics = dataclasses.replace(mechanics, regions=(), gravity_cycle=())
    cells, rules = board.to_numpy(), rules_of(options, stored)
    for flag, given, wanted in (("--ice", options.ice, "tile"), ("--stone", options.stones, "wall")):
        for row, col in given or ():
            held = cells[row, col] if row < board.rows and col < board.cols else onet.EMPTY
            if held == onet.EMPTY or (held == onet.WALL) != (wanted == "wall"):
                raise Error(f"{flag} {row + 1},{col + 1} names no {wanted} of the {board.rows} x {board.cols} board")
    mechanics = dataclasses.replace(mechanics, **_given(options, onet.Mechanics))
    if drawn:
        mechanics = dataclasses.replace(
            mechanics, ice=mechanics.ice + drawn.ice, stones=mechanics.stones + drawn.stones
        )
    return onet.Board(board, rules, mechanics)


def heeding_margin(board: onet.Board, stored: onet.Board, options: Options) -> onet.Board:
    """With --keep-margin, gravity acts only inside an empty margin. A file's own gravity needs no such choice."""
    corners = _core.inside_margin(board)
    if not corners or not _core.margin_fault(board) or options.keep_margin is False:
        return board
    if options.keep_margin is None:
        if options.exact or _core.margin_fault(stored):
            return board
        raise Error("tiles may fall into the empty margin, or stay out of it: say --keep-margin or --no-keep-margin")
    if board.mechanics.gravity_cycle:
        raise Error("--keep-margin cannot confine a gravity cycle: take the margin off, or say --no-keep-margin")
    mechanics = dataclasses.replace(board.mechanics, regions=((*corners, board.rules.gravity),))
    return onet.Board(board, dataclasses.replace(board.rules, gravity=onet.Gravity.NONE), mechanics)


def _marks(options: Options) -> list[str]:
    return [*options.ice_marks, *options.stone_marks]


def _names(kind: Any) -> list[str]:
    return [each.name for each in dataclasses.fields(kind)]


def _given(options: Options, kind: Any) -> dict[str, Any]:
    return {name: getattr(options, name) for name in _names(kind) if getattr(options, name) is not None}


class _CellOrMark(argparse.Action):
    """Adds a cell to the list `dest`, and a mark to the list `const`."""

    def __call__(self, parser: object, options: Options, text: Any, flag: str | None = None) -> None:
        name, value = self.const, text
        if found := re.fullmatch(r"([1-9]\d{0,3}) *, *([1-9]\d{0,3})", text):
            name, value = self.dest, (int(found[1]) - 1, int(found[2]) - 1)
        elif re.match(r"\(?-?\d+[ ,;:x]", text):
            raise argparse.ArgumentError(self, f"{text[:40]!r} is not a row and a column from 1, as in 2,3")
        setattr(options, name, [*(getattr(options, name) or ()), value])
