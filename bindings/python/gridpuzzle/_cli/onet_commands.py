"""What each `gridpuzzle onet` command does and prints."""

import dataclasses
import time
from typing import Any

import numpy as np

from gridpuzzle import _core, onet
from gridpuzzle._arguments import integer, printable
from gridpuzzle._arrays import Tiles
from gridpuzzle._cli.onet_files import (
    fields_of,
    known_solution,
    labels_by_kind,
    own_labels,
    read_file,
    read_levels,
    text_of,
)
from gridpuzzle._cli.onet_rules import under_flags
from gridpuzzle._cli.parsing import Options
from gridpuzzle._cli.streams import counted, place, print_json, progress, seeded, ticking
from gridpuzzle._errors import Error
from gridpuzzle.onet._rating import SCALE

SURVEY_ROWS, SURVEY_COLS = 8, 18

_DEAD_END = "no order of moves clears the board"


def generate(options: Options) -> None:
    _check_one_format(options)
    if options.clear_share and options.effort is not None:
        raise Error("give --clear-share or --effort, not both")
    if options.tiles and options.kinds is not None:
        raise Error("give --kinds or --tiles, not both")
    shape, count = _layout_and_kinds(options)
    kinds = options.tiles or count
    with seeded(options.seed) as seed, ticking("dealing") as tick:
        common: dict[str, Any] = {"seed": seed, "timeout": options.timeout, "stop": tick}
        if options.effort is None:
            puzzle = onet.fill(shape, kinds, band=options.clear_share and onet.Band(*options.clear_share), **common)
        else:
            puzzle = onet.steer(shape, kinds, options.effort, closest=options.closest, **common)
    if options.json:
        print_json(**fields_of(puzzle.board, puzzle.solution), seed=seed)
    else:
        print(puzzle.board.to_svg(title=options.title) if options.svg else text_of(puzzle.board), end="")


def solve(options: Options) -> None:
    _check_one_format(options)
    file = read_file(options.file, options)
    [level] = file.levels
    board, start = level.board, time.monotonic()
    found = _solved(level, options)
    why = _diagnosed(board, options, time.monotonic() - start) if found.verdict == "unsolvable" else None
    odd = [label for kind, label in labels_by_kind(board).items() if kind in found.odd_kinds]

    if options.json:
        answer = {"verdict": found.verdict, "moves": found.moves, "labels": _labels_moved(board, found.moves)}
        causes = {
            "reason": why and why.reason,
            "cells": why.cells if why else [],
            "longest_line": why.moves if why else [],
        }
        proof = why.blockades if why else None
        print_json(
            **answer, odd_labels=odd, nodes=found.nodes, **causes, **fields_of(board, found.moves), blockades=proof
        )
    elif options.svg:
        print(
            board.to_svg(title=options.title or found.verdict, marked=why.cells if why else ()),
            end="",
        )
    elif found.verdict is onet.Verdict.SOLVABLE:
        print(f"solvable in {counted(len(found.moves), 'move')}; rows and columns count from 1")
        _print_moves(board, found.moves)
    elif found.verdict is onet.Verdict.UNKNOWN:
        print(f"unknown: the search stopped after {counted(found.nodes, 'node')}; raise --max-nodes or --timeout")
    else:
        odd_counts = f"these kinds have an odd number of tiles: {printable(', '.join(odd))}"
        print(f"unsolvable: {odd_counts if odd else _DEAD_END}")
        if why:
            print(printable(why.reason.removeprefix(f"{_DEAD_END.capitalize()}. ")))
            _print_moves(board, why.moves)
    if not (options.json or options.svg):
        print(file.summary())


def _diagnosed(board: onet.Board, options: Options, seconds_used: float) -> onet.Diagnosis | None:
    """None if the time that is left does not suffice."""
    timeout = options.timeout and max(0, options.timeout - seconds_used)
    with ticking("finding the cause") as tick:
        why = onet.diagnose(board, max_nodes=options.max_nodes, timeout=timeout, stop=tick)
    return why if why.verdict is onet.Verdict.UNSOLVABLE else None


def _labels_moved(board: onet.Board, moves: list[onet.Move]) -> list[str]:
    board, labels, moved = board.copy(), labels_by_kind(board), []
    for a, b in moves:
        moved.append(labels[board[a]])
        board.play(a, b)
    return moved


def _print_moves(board: onet.Board, moves: list[onet.Move]) -> None:
    for number, ((a, b), label) in enumerate(zip(moves, _labels_moved(board, moves), strict=True), 1):
        print(f"{number:{len(str(len(moves)))}}. {place(a)} {place(b)}  {printable(label)}")


def draw(options: Options) -> None:
    _check_one_format(options)
    if options.json and options.animate:
        raise Error("give --json or --animate, not both")
    file = read_file(options.file, options)
    [level] = file.levels
    board = level.board
    if options.json:
        print_json(**fields_of(board, known_solution(level)), labels=labels_by_kind(board))
    elif options.animate:
        if (found := _solved(level, options)).verdict is not onet.Verdict.SOLVABLE:
            raise Error(f"there is no solution to animate: the solver's verdict is {found.verdict}")
        print(board.to_animated_svg(found.moves, title=options.title), end="")
    elif options.svg:
        print(board.to_svg(title=options.title), end="")
    else:
        print(board.draw(), end="")
        for kind, label in own_labels(board).items():
            print(f"{kind} is {printable(label)}")
        print(file.summary())


def rate(options: Options) -> None:
    file = read_file(options.file, options)
    [level] = file.levels
    with seeded(options.seed) as seed, ticking("rating") as tick:
        rating = onet.rate(level.board, options.playouts, seed=seed, timeout=options.timeout, stop=tick)
    if options.json:
        print_json(**dataclasses.asdict(rating), **fields_of(level.board, known_solution(level)))
    else:
        print(f"random play cleared the board in {rating.clear_share:.1%} of {counted(rating.playouts, 'playout')}")
        print(f"a position offered {rating.mean_moves:.1f} moves on average")
        print(f"effort {rating.effort:,.0f}: the pairs that a simulated player inspected to clear it")
        print(f"on that scale, {SCALE}")
        print(file.summary())


def survey(options: Options) -> None:
    layout = _survey_layout(options)
    given: dict[str, Any] = {"layout": layout if options.layout else None, "mechanics": layout.mechanics}
    given |= {
        "rows": layout.rows,
        "cols": layout.cols,
        "kinds": _kinds(options, layout.to_numpy()),
        "rules": layout.rules,
    }
    if options.show is not None:
        _show_deal(options, given)
        return
    with seeded(options.seed) as seed, progress("deals", options.deals) as advance:
        limits: dict[str, Any] = {"max_nodes": options.max_nodes, "timeout": options.timeout, "progress": advance}
        found = onet.survey(**given, deals=options.deals, seed=seed, **limits)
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


def _survey_layout(options: Options) -> onet.Board:
    if options.layout is None:
        rows, cols = (
            SURVEY_ROWS if options.rows is None else options.rows,
            SURVEY_COLS if options.cols is None else options.cols,
        )
        return under_flags(onet.Board(_rectangle(rows, cols)), options)
    if options.rows is not None or options.cols is not None:
        raise Error("give --layout, or --rows and --cols, not both")
    return read_levels(options.layout, options, as_layouts=True)[0].board


def _show_deal(options: Options, given: dict[str, Any]) -> None:
    if options.seed is None:
        raise Error("--show needs the --seed of the survey")
    board = onet.survey(**given, deals=1, seed=options.seed, max_nodes=0).board(options.show)
    if options.json:
        print_json(**fields_of(board))
    else:
        print(text_of(board), end="")


def _solved(level: onet.PackLevel, options: Options) -> onet.Solution:
    """A solution that came with the board saves the search."""
    if moves := known_solution(level):
        return onet.Solution(onet.Verdict.SOLVABLE, moves, 0, [])
    with ticking("solving") as tick:
        return onet.solve(level.board, max_nodes=options.max_nodes, timeout=options.timeout, stop=tick)


def _check_one_format(options: Options) -> None:
    if options.json and options.svg:
        raise Error("give --json or --svg, not both")


def _layout_and_kinds(options: Options) -> tuple[onet.Board, int]:
    has_size = options.rows is not None or options.cols is not None
    if (options.level is not None) + has_size + (options.layout is not None) > 1:
        raise Error("give only one of --level, --rows with --cols, and --layout")
    if options.layout is not None:
        [level] = read_levels(options.layout, options, as_layouts=True)
        return level.board, _kinds(options, level.board.to_numpy())
    if has_size:
        if options.rows is None or options.cols is None:
            raise Error("give both --rows and --cols")
        layout = _rectangle(options.rows, options.cols)
        kinds = _kinds(options, layout)
    else:
        settings = onet.settings_for(options.level or "easy")
        layout = _core.full_layout(settings.rows, settings.cols)
        kinds = settings.kinds if options.kinds is None else options.kinds
    return under_flags(onet.Board(layout), options), kinds


def _rectangle(rows: int, cols: int) -> Tiles:
    return _core.full_layout(integer("rows", rows), integer("cols", cols))


def _kinds(options: Options, layout: Tiles) -> int:
    return max(1, int(np.count_nonzero(layout > 0)) // 4) if options.kinds is None else int(options.kinds)
