"""`gridpuzzle onet pack` and `gridpuzzle onet check`."""

from pathlib import Path

from gridpuzzle import _core, onet
from gridpuzzle._arguments import integer, printable
from gridpuzzle._cli.onet_files import read_file, read_levels
from gridpuzzle._cli.onet_rules import add_keep_margin, add_rules, gives_rules
from gridpuzzle._cli.parsing import Commands, Options, add_command
from gridpuzzle._cli.reading import add_reading_options
from gridpuzzle._cli.streams import counted, print_json, progress, seeded
from gridpuzzle._errors import Error
from gridpuzzle._writing import check_writable, write_files

_USUAL_LEVELS = 60
_LEVELS_FAILED = 1


def add_pack(commands: Commands) -> None:
    parser = add_command(
        commands,
        "pack",
        _pack,
        "write levels that get harder, each with its rules, solution and time limit",
        "onet pack --levels 60 --out pack.json --svg pack.svg",
        "onet pack --layouts drawing.csv --ice I --stone O --out pack.json",
        "onet pack --layouts chapter.json --wall 101 --gravity down --keep-margin --out pack.json",
    )
    parser.add_number(
        "--levels", f"up to {_core.MAX_PACK_LEVELS:,} (default: one for each layout, or else {_USUAL_LEVELS})"
    )
    parser.add_argument("--out", required=True, type=Path, metavar="FILE", help="the pack, as JSON")
    parser.add_argument("--svg", type=Path, metavar="FILE", help="also draw a contact sheet")
    parser.add_argument("--force", action="store_true", help="replace files that exist")
    layouts = "deal onto the boards of this file (default: vary size, shape, gravity and mechanics)"
    parser.add_argument("--layouts", metavar="FILE", help=layouts)
    parser.add_number("--kinds", "the kinds of tile on every level (default: rising from 4 to 36 at most)")
    parser.add_seed()
    add_reading_options(parser)
    add_rules(parser)
    add_keep_margin(parser)


def add_check(commands: Commands) -> None:
    summary = "replay and rate a pack or a file of boards, and exit with 1 if a level fails"
    parser = add_command(
        commands, "check", _check, summary, "onet check pack.json", "onet check boards.txt --any-order"
    )
    parser.add_file("a pack, or boards")
    parser.add_argument("--any-order", action="store_true", help="do not demand that the levels get harder")
    parser.add_number("--max-nodes", "give up on a level after this much search", _core.DEFAULT_MAX_NODES)
    parser.add_argument(
        "--timeout", type=float, metavar="SECONDS", help="give up on a level after this long (default: no limit)"
    )
    parser.add_json()
    add_reading_options(parser)
    add_rules(parser)
    add_keep_margin(parser)


def _pack(options: Options) -> None:
    paths = [path for path in (options.out, options.svg) if path]
    if Path("-") in paths:
        raise Error("- is no ordinary file, which a pack needs to be written whole or not at all")
    try:
        check_writable(paths, options.force, [options.layouts])
    except FileExistsError as error:
        raise Error(f"{error.filename} exists: --force replaces it") from None
    layouts = []
    if options.layouts is not None:
        layouts = read_levels(options.layouts, options, every=True, as_layouts=True)
    elif gives_rules(options) or options.keep_margin:
        raise Error("rules and mechanics need --layouts: without it, a pack varies them by itself")
    count = (len(layouts) or _USUAL_LEVELS) if options.levels is None else options.levels
    integer("--levels", count, 1, _core.MAX_PACK_LEVELS)

    with seeded(options.seed) as seed:
        with progress("levels", count) as advance:
            pack = onet.make_pack(count, seed=seed, layouts=layouts, kinds=options.kinds, progress=advance)
        files = {options.out: onet.write_pack(pack).encode()}
        if options.svg:
            files[options.svg] = onet.contact_sheet(pack).encode()
        write_files(files, options.force)
    efforts = _span([level.effort for level in pack])
    print(f"{printable(str(options.out))}: {counted(count, 'level')}, effort {efforts}")
    if count < len(layouts):
        print(f"they use the first {count:,} of {counted(len(layouts), 'layout')}")


def _check(options: Options) -> int:
    file = read_file(options.file, options, every=True)
    pack = file.levels
    with progress("levels", len(pack)) as advance:
        limits = {"max_nodes": options.max_nodes, "timeout": options.timeout, "progress": advance}
        # A level that is checked alone has no order.
        parts = [[level] for level in pack] if options.any_order else [pack]
        reports = [report for part in parts for report in onet.check_pack(part, **limits)]
    failed = sum(bool(report.faults) for report in reports)
    if options.json:
        levels = [
            {
                "name": level.name,
                "verdict": report.verdict,
                "effort": report.rating.effort,
                "risk": report.rating.risk,
                "faults": report.faults,
            }
            for level, report in zip(pack, reports, strict=True)
        ]
        print_json(levels=levels, failed=failed)
        return _LEVELS_FAILED if failed else 0
    rows = [
        (number, "" if level.name == f"Level {number}" else printable(level.name), report)
        for number, (level, report) in enumerate(zip(pack, reports, strict=True), options.pick or 1)
    ]
    print("level  effort  risk")
    for number, name, report in rows:
        print(f"{number:5}  {report.rating.effort:6,.0f}  {report.rating.risk:4.0%}  {name}".rstrip())
    print("risk is the share of random games that meet a dead end")
    for number, name, report in rows:
        for fault in report.faults:
            print(f"level {number}{name and f' ({name})'}: {fault}")
    if failed:
        print(f"{failed:,} of {counted(len(pack), 'level')} failed")
    else:
        print(f"{counted(len(pack), 'level')} passed, effort {_span([report.rating.effort for report in reports])}")
    print(file.summary())
    return _LEVELS_FAILED if failed else 0


def _span(efforts: list[float]) -> str:
    return f"{min(efforts):,.0f}" + (f" to {max(efforts):,.0f}" if len(efforts) > 1 else "")
