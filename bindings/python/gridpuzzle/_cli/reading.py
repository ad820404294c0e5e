"""The options with which commands read boards, and what a command asks of a grid before it takes it."""

import argparse
import re

import numpy as np

from gridpuzzle import _core
from gridpuzzle._arguments import integer, shown
from gridpuzzle._arrays import Flags, Tiles
from gridpuzzle._cli.parsing import Options, Parser
from gridpuzzle._cli.streams import read
from gridpuzzle._errors import ParseError
from gridpuzzle._reading.reader import Found, Reader
from gridpuzzle.onet._level_files import read_boards

ENCODING = "such as gbk or utf-16-le (default: Unicode, or else Windows-1252)"
_MANY_KINDS = 6


def add_reading_options(parser: Parser, *, marks: bool = True) -> None:
    """Coins have no `marks`."""
    limits = "A file has up to 1 MiB"
    if marks:
        limits += (
            ", and a pack 32 MiB. It may be a Tiled map. In a table,\n"
            ". is empty and # a wall. Write --wall=-x for a mark that starts with a dash"
        )
    add = parser.add_argument_group("reading a file", f"{limits}.").add_argument
    add("--pick", type=int, metavar="N", help="of several boards or layers, take this one, counted from 1")
    if marks:
        add("--empty", action="append", metavar="MARK", help="another mark for an empty cell; repeatable")
        add("--wall", action="append", metavar="MARK", help="another mark for a wall; repeatable")
    add("--shape", type=_shape, metavar="ROWSxCOLS", help="the size of a board, if it is on one line or has padding")
    add("--exact", action="store_true", help="whatever could be a row or a tile is one")
    add("--encoding", metavar="NAME", help=ENCODING)
    parser.set_defaults(empty=None, wall=None)


def reader_of(options: Options, every: bool = False) -> Reader:
    wanted = _core.EVERY_GRID if every else _core.THE_ONLY_GRID
    if options.pick is not None:
        wanted = integer("--pick", options.pick, 1) - 1
    return Reader(options.empty, options.wall, options.exact, None, options.shape, wanted)


def read_coins(name: str, options: Options) -> Flags:
    return read(name, reader_of(options).coins, options.encoding)


def read_layout(name: str, options: Options) -> Tiles:
    def parse(text: str) -> Tiles:
        [grid] = read_boards(text, reader_of(options))
        if not options.exact:
            check_layout(grid, "--empty or --wall")
        return grid.cells

    return read(name, parse, options.encoding)


def check_board(grid: Found) -> None:
    """A few tiles may have been misread, but a table in which most have no partner is something else."""
    counts = np.unique(grid.cells[grid.cells > 0], return_counts=True)[1]
    tiles, single = counts.sum(), (counts % 2).sum()
    if 0 < tiles <= 2 * single and not grid.is_sure:
        raise ParseError(f"this seems to be no board: {single} of its {tiles} tiles have no partner; --exact takes it")


def check_layout(grid: Found, flags: str) -> None:
    """A layout marks its places with one code, or is a dealt board. Anything between has codes of its own."""
    kinds, counts = np.unique(grid.cells[grid.cells > 0], return_counts=True)
    codes = [grid.labels[kind] for kind in kinds]
    table = grid.piece.content if isinstance(grid.piece.content, str) else ""
    for code in codes if len(codes) < _MANY_KINDS else ():
        is_run = len(code) > 1 and len(set(code) - set(".#")) == 1 and f"{code} " in table
        if is_run or (codes == [code] and (grid.cells > 0).all() and re.search(rf"{re.escape(code)}  +\S", table)):
            raise ParseError(
                f"the spaces beside {shown(code)} may be holes: write '.' for each, and name other marks with "
                f"{flags}; or --exact reads it as one cell"
            )
    if len(codes) < 2 or (grid.piece.is_sure and not grid.piece.is_layer):
        return
    # The kinds of a deal are words, or count up: 1, 2, 3 or A, B, C.
    are_kinds = max(map(len, codes)) > 1 or ord(max(codes)) - ord(min(codes)) < len(codes)
    are_kinds = are_kinds if len(codes) > 2 else grid.is_sure and kinds[-1] == 2
    is_even = are_kinds and np.ptp(counts) <= 2 and not (counts % 2).any()
    if not is_even and (len(codes) < _MANY_KINDS or 2 * counts.max() > counts.sum()):
        listed = ", ".join(map(shown, codes[:5])) + ", ..." * (len(codes) > 5)
        raise ParseError(
            f"the layout has {len(codes)} codes ({listed}): name all but the one for tiles with {flags}; "
            "or --exact deals onto them all"
        )


def _shape(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,4}) *[x,] *(\d{1,4})", text.lower())
    if not found or not all(0 < int(side) <= _core.MAX_TEXT_SIDE for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"{text[:40]!r} is not rows and columns up to {_core.MAX_TEXT_SIDE}, as in 6x11"
        )
    return int(found[1]), int(found[2])
