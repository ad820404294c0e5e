"""The flags for rules and mechanics, which override those of a file."""

import argparse
import dataclasses
import re
from typing import Any

from gridpuzzle import onet
from gridpuzzle._cli.parsing import Options, Parser
from gridpuzzle._errors import Error
from gridpuzzle._values import Cell
from gridpuzzle.onet._mechanics import NO_MECHANICS
from gridpuzzle.onet._rules import CLASSIC


def add_rules(parser: Parser, *, mechanics: bool = True) -> None:
    """Each flag is stored under the name of its field, and is None unless it is given."""
    add = parser.add_argument_group("rules, which override those of a JSON file").add_argument
    add("--max-turns", type=int, metavar="N", help=f"the most turns in a link (default: {CLASSIC.max_turns})")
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
    parser.set_defaults(no_mechanics=False, **dict.fromkeys(_names(onet.Mechanics)))
    if not mechanics:
        return
    add("--gravity-cycle", type=lambda ways: ways.split(","), metavar="WAY,WAY", help="gravities that take turns")
    add("--ice", action="append", type=_cell, metavar="ROW,COL", help="a frozen tile; repeatable")
    add("--stone", dest="stones", action="append", type=_cell, metavar="ROW,COL", help="a wall that falls; repeatable")
    add("--no-neighbours", dest="neighbours_match", action="store_const", const=False, help="ban the link of one step")
    add("--no-mechanics", action="store_true", help="drop the file's ice, stones and other mechanics")


def gives_rules(options: Options) -> bool:
    return bool(_given(options, onet.Rules) or _given(options, onet.Mechanics))


def rules_of(options: Options, stored: onet.Rules = CLASSIC) -> onet.Rules:
    return dataclasses.replace(stored, **_given(options, onet.Rules))


def under_flags(board: onet.Board, options: Options) -> onet.Board:
    """A flag for gravity replaces the file's, whether that is a rule, regions or a cycle."""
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
    return onet.Board(board, rules, mechanics)


def _names(kind: Any) -> list[str]:
    return [each.name for each in dataclasses.fields(kind)]


def _given(options: Options, kind: Any) -> dict[str, Any]:
    return {name: getattr(options, name) for name in _names(kind) if getattr(options, name) is not None}


def _cell(text: str) -> Cell:
    if not (found := re.fullmatch(r"([1-9]\d{0,3}) *, *([1-9]\d{0,3})", text)):
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a row and a column from 1, as in 2,3")
    return int(found[1]) - 1, int(found[2]) - 1
