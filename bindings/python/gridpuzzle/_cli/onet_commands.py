"""What each `gridpuzzle onet` command does and prints."""

import dataclasses
import re
from typing import Any

import numpy as np

from gridpuzzle import _core, onet
from gridpuzzle._arguments import integer, printable
from gridpuzzle._arrays import Tiles
from gridpuzzle._cli.parsing import Options
from gridpuzzle._cli.reading import heeding_margin, read_grids
from gridpuzzle._cli.streams import counted, place, print_json, progress, seeded, ticking
from gridpuzzle._errors import Error


def generate(options: Options) -> None:
    _check_one_format(options)
    layout, kinds = _layout_and_kinds(options)
    shape = onet.Board(layout, rules_of(options))
    if options.layout is not None:
        shape = heeding_margin(shape, options.layout, options)
    rules, mechanics = shape.rules, shape.mechanics if isinstance(shape, onet.Variant) else None
    band = options.clear_share and onet.Band(*options.clear_share)
    with seeded(options.seed) as seed, ticking("dealing") as tick:
        puzzle = onet.fill(
            layout, kinds, seed=seed, rules=rules, mechanics=mechanics, band=band, timeout=options.timeout, stop=tick
        )
    if options.json:
        print_json(board=puzzle.board.to_numpy().tolist(), seed=seed)
    else:
        print(puzzle.board.to_svg(title=options.title) if options.svg else puzzle.board, end="")


def solve(options: Options) -> None:
    board, labels = _read_board(options.file, options, rules_of(options))
    board = heeding_margin(board, options.file, options)
    with ticking("solving") as tick:
        found = onet.solve(board, max_nodes=options.max_nodes, timeout=options.timeout, stop=tick)
    odd = [labels[kind] for kind in found.odd_kinds]
    moved = []
    for a, b in found.moves:
        moved.append(labels[board[a]])
        board.play(a, b)

    if options.json:
        print_json(verdict=found.verdict, moves=found.moves, labels=moved, odd_labels=odd, nodes=found.nodes)
    elif found.verdict is onet.Verdict.SOLVABLE:
        print(f"solvable in {counted(len(moved), 'move')}; rows and columns count from 1")
        for number, ((a, b), label) in enumerate(zip(found.moves, moved, strict=True), 1):
            print(f"{number:{len(str(len(moved)))}}. {place(a)} {place(b)}  {printable(label)}")
    elif found.verdict is onet.Verdict.UNKNOWN:
        print(f"unknown: the search stopped after {counted(found.nodes, 'node')}; raise --max-nodes or --timeout")
    elif odd:
        print(f"unsolvable: these kinds have an odd number of tiles: {printable(', '.join(odd))}")
    else:
        print("unsolvable: no order of moves clears the board")


def draw(options: Options) -> None:
    _check_one_format(options)
    board, labels = _read_board(options.file, options, onet.Rules())
    if options.json:
        print_json(board=board.to_numpy().tolist(), labels={kind: label for kind, label in enumerate(labels) if label})
    elif options.svg:
        print(board.to_svg(title=options.title, labels=labels), end="")
    else:
        print(board.draw(), end="")
        for kind, label in enumerate(labels):
            if label not in ("", str(kind)):
                print(f"{kind} is {printable(label)}")


def rate(options: Options) -> None:
    board, _ = _read_board(options.file, options, rules_of(options))
    board = heeding_margin(board, options.file, options)
    with seeded(options.seed) as seed, ticking("rating") as tick:
        rating = onet.rate(board, options.playouts, seed=seed, timeout=options.timeout, stop=tick)
    if options.json:
        print_json(**dataclasses.asdict(rating), seed=seed)
    else:
        print(f"random play cleared the board in {rating.clear_share:.1%} of {counted(rating.playouts, 'playout')}")
        print(f"a position offered {rating.mean_moves:.1f} moves on average")


def survey(options: Options) -> None:
    kinds = _kinds(options, _rectangle(options))
    if options.show is not None:
        _show_deal(options, kinds)
        return
    with seeded(options.seed) as seed, progress("deals", options.deals) as advance:
        limits: dict[str, Any] = {"max_nodes": options.max_nodes, "timeout": options.timeout, "progress": advance}
        found = onet.survey(
            options.rows, options.cols, kinds, options.deals, seed=seed, rules=rules_of(options), **limits
        )
    low, high = found.interval
    if options.json:
        share = {"unsolvable_share": found.unsolvable_share, "interval": found.interval}
        print_json(**dataclasses.asdict(found), deals=found.deals, **share)
        return
    print(f"{counted(found.deals, 'deal')} of {found.rows} x {found.cols} with {counted(found.kinds, 'kind')}")
    print(f"solvable:   {found.solvable:,}")
    print(f"unsolvable: {found.unsolvable:,} ({found.unsolvable_share:.2%}; 95% interval {low:.2%} to {high:.2%})")
    print(f"unknown:    {found.unknown:,}")
    if found.hardest:
        print("\nthe hardest deals, which --show prints:")
    for deal in found.hardest:
        print(f"  deal {deal.number}: {deal.verdict}, {counted(deal.nodes, 'node')}")


def _show_deal(options: Options, kinds: int) -> None:
    if options.seed is None:
        raise Error("--show needs the --seed of the survey")
    first_deal = onet.survey(options.rows, options.cols, kinds, 1, seed=options.seed, max_nodes=0)
    board = first_deal.board(options.show)
    if options.json:
        print_json(board=board.to_numpy().tolist())
    else:
        print(board, end="")


def rules_of(options: Options) -> onet.Rules:
    return onet.Rules(max_turns=options.max_turns, outside=not options.no_outside, gravity=options.gravity)


def _check_one_format(options: Options) -> None:
    if options.json and options.svg:
        raise Error("give --json or --svg, not both")


def _read_board(name: str, options: Options, rules: onet.Rules) -> tuple[onet.Board, list[str]]:
    grid = read_grids(name, options)[0]
    return onet.Board(grid.cells, rules), [_tidy(label, kind) for kind, label in enumerate(grid.labels)]


def read_boards(name: str, options: Options) -> list[onet.Board]:
    return [onet.Board(grid.cells, rules_of(options)) for grid in read_grids(name, options, every=True)]


def _tidy(label: str, kind: int) -> str:
    """Nobody thinks of tile 3 as 3.000000000000000000e+00, which is how NumPy saves it."""
    return str(kind) if re.fullmatch(r"\d+\.\d*(e[+-]\d+)?", label) and float(label) == kind else label


def _layout_and_kinds(options: Options) -> tuple[Tiles, int]:
    has_size = options.rows is not None or options.cols is not None
    if (options.level is not None) + has_size + (options.layout is not None) > 1:
        raise Error("give only one of --level, --rows with --cols, and --layout")
    if options.layout is not None:
        layout = read_grids(options.layout, options, as_layouts=True)[0].cells
    elif has_size:
        if options.rows is None or options.cols is None:
            raise Error("give both --rows and --cols")
        layout = _rectangle(options)
    else:
        level = onet.settings_for(options.level or "easy")
        return _core.full_layout(level.rows, level.cols), level.kinds if options.kinds is None else options.kinds
    return layout, _kinds(options, layout)


def _rectangle(options: Options) -> Tiles:
    return _core.full_layout(integer("rows", options.rows), integer("cols", options.cols))


def _kinds(options: Options, layout: Tiles) -> int:
    return max(1, int(np.count_nonzero(layout > 0)) // 4) if options.kinds is None else int(options.kinds)
