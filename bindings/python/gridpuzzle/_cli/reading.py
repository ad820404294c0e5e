"""The options with which commands read boards, and the reading itself, with its notes on standard error."""

import argparse
import dataclasses
import re
from collections.abc import Callable
from typing import TypeVar

from gridpuzzle import _core, onet
from gridpuzzle._arguments import integer, printable
from gridpuzzle._arrays import Flags
from gridpuzzle._cli.parsing import Options, Parser
from gridpuzzle._cli.streams import name_of, note, read
from gridpuzzle._errors import Error, ParseError
from gridpuzzle._reading.reader import READS_APART, Reader, first_few
from gridpuzzle._reading.source import LimitFor
from gridpuzzle._text import LabeledGrid
from gridpuzzle.onet._level_files import inside_margin, margin_notes, read_board_grids

T = TypeVar("T")


def add_reading_options(parser: Parser, *, marks: bool = True) -> None:
    """Coins have no `marks`."""
    add = parser.add_argument_group("reading a file").add_argument
    add("--pick", type=int, metavar="N", help="of several boards or layers, take this one, counted from 1")
    if marks:
        add("--empty", action="append", metavar="MARK", help="another mark for an empty cell; repeatable")
        add("--wall", action="append", metavar="MARK", help="another mark for a wall; repeatable")
    add("--shape", type=_shape, metavar="ROWSxCOLS", help="the size of a board, if it is on one line or has padding")
    add("--exact", action="store_true", help="guess nothing: every line is a row, and every cell counts")
    add("--encoding", metavar="NAME", help="such as gbk or cp1251 (default: Unicode, or else Windows-1252)")
    parser.set_defaults(empty=None, wall=None)


def read_grids(name: str, options: Options, *, as_layouts: bool = False) -> list[LabeledGrid]:
    """The grid that --pick names, or else the file's only one."""
    return parsed(name, options, lambda text: read_board_grids(text, reader_of(options), as_layouts=as_layouts))


def add_keep_margin(parser: Parser) -> None:
    parser.add_argument("--keep-margin", action="store_true", help="let no tile fall into an empty margin")


def heeding_margin(board: onet.Board, name: str, options: Options) -> onet.Board:
    """With --keep-margin, gravity acts only inside the board's empty margin. Without it, such a margin gets a note."""
    cells, gravity = board.to_numpy(), board.rules.gravity
    if not options.keep_margin:
        _report(name, [] if options.exact else margin_notes(cells, gravity, "--keep-margin"))
        return board
    corners = inside_margin(cells)
    if corners is None:
        raise Error(f"--keep-margin needs empty cells all around the board, which {name_of(name)} does not have")
    if gravity == onet.Gravity.NONE:
        return board
    mechanics = dataclasses.replace(board.mechanics, regions=((*corners, gravity),))
    return onet.Board(board, dataclasses.replace(board.rules, gravity=onet.Gravity.NONE), mechanics)


def read_coins(name: str, options: Options) -> Flags:
    return parsed(name, options, lambda text: reader_of(options).read(text, _core.read_coins))[0]


def reader_of(options: Options, every: bool = False) -> Reader:
    wanted = _core.EVERY_GRID if every else _core.THE_ONLY_GRID
    if options.pick is not None:
        wanted = integer("--pick", options.pick, 1) - 1
    return Reader(options.empty, options.wall, options.exact, None, options.shape, wanted)


def parsed(
    name: str, options: Options, parse: Callable[[str], tuple[T, list[str]]], limit_for: LimitFor | None = None
) -> T:
    """What `parse` finds in a file. Its notes go to standard error."""
    try:
        found, notes = read(name, parse, options.encoding, limit_for)
    except ParseError as error:
        raise ParseError(_with_flags(str(error))) from None
    _report(name, notes)
    return found


def _report(name: str, notes: list[str]) -> None:
    for line in first_few(notes):
        note(f"note: {printable(name_of(name))}: {_with_flags(line)}")


def _with_flags(message: str) -> str:
    message = message.replace(READS_APART, "--pick N chooses one")
    return re.sub("`(exact|empty|wall|shape|encoding)`", r"--\1", message)


def _shape(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,4}) *[x,] *(\d{1,4})", text.lower())
    if not found or not all(0 < int(side) <= _core.MAX_TEXT_SIDE for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"{text[:40]!r} is not rows and columns up to {_core.MAX_TEXT_SIDE}, as in 6x11"
        )
    return int(found[1]), int(found[2])
