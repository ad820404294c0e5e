"""`gridpuzzle onet`: its options. The commands themselves are in onet_commands."""

import argparse
import re

from gridpuzzle import _core, onet
from gridpuzzle._cli import onet_commands as run
from gridpuzzle._cli.onet_packs import add_check, add_pack
from gridpuzzle._cli.onet_play import add_play
from gridpuzzle._cli.onet_race import add_race
from gridpuzzle._cli.onet_rules import add_keep_margin, add_rules
from gridpuzzle._cli.parsing import Commands, Parser, add_command, add_puzzle
from gridpuzzle._cli.reading import add_reading_options
from gridpuzzle.onet._rating import SCALE


def add_commands(puzzles: Commands) -> None:
    commands = add_puzzle(
        puzzles,
        "onet",
        "deal, solve, draw, rate and play Onet boards, and pack them as levels",
        "onet generate --level hard | gridpuzzle onet solve -",
        "onet pack --levels 60 --out pack.json",
        "onet survey --deals 10000",
    )
    for add in (_add_generate, _add_solve, _add_draw, _add_rate, add_pack, add_check, add_play, _add_survey, _add_race):
        add(commands)


def _add_generate(commands: Commands) -> None:
    parser = add_command(
        commands,
        "generate",
        run.generate,
        "print a board that can be cleared",
        "onet generate --level hard --seed 7",
        "onet generate --rows 8 --cols 18 --kinds 36 --svg > board.svg",
    )
    parser.add_argument("--level", choices=[*map(str, onet.Level)], help="a level's size and kinds (default: easy)")
    parser.add_number("--rows", f"the rows of a full rectangle, up to {onet.MAX_SIDE}")
    parser.add_number("--cols", f"its columns, up to {onet.MAX_SIDE}")
    parser.add_argument("--layout", metavar="FILE", help="deal onto the tiles of this board; - for standard input")
    parser.add_number(
        "--kinds", "the kinds of tile, up to half the tiles (default: the level's, or one for every four tiles)"
    )
    tiles = "in place of --kinds, the very tiles to deal, as in 1:8,2:4"
    parser.add_argument("--tiles", type=_counts, metavar="KIND:COUNT,...", help=tiles)
    parser.add_argument(
        "--clear-share",
        type=float,
        nargs=2,
        metavar=("LOWEST", "HIGHEST"),
        help="deal until this share of random playouts, from 0 to 1, clears the board; it tries 1,000 deals",
    )
    effort = f"steer the deal to within 6%% of this effort, which rate measures: {SCALE}"
    parser.add_argument("--effort", type=float, metavar="N", help=effort)
    parser.add_argument("--closest", action="store_true", help="take the nearest deal if that effort is out of reach")
    parser.add_seed()
    parser.add_timeout()
    parser.add_json()
    _add_svg(parser)
    add_reading_options(parser)
    add_rules(parser)
    add_keep_margin(parser)


def _add_solve(commands: Commands) -> None:
    parser = add_command(
        commands,
        "solve",
        run.solve,
        "find moves that clear a board, or say why none do",
        "onet solve board.csv",
        "onet solve board.csv --gravity down --timeout 5 --json",
        "onet solve board.csv --svg > why.svg",
    )
    parser.add_file("a board")
    _add_limits(parser)
    parser.add_json()
    _add_svg(parser)
    add_reading_options(parser)
    add_rules(parser)
    add_keep_margin(parser)


def _add_draw(commands: Commands) -> None:
    summary = "show a board as it was read, in the terminal or as a picture"
    parser = add_command(commands, "draw", run.draw, summary, "onet draw board.csv --svg > board.svg")
    parser.add_file("a board")
    parser.add_json()
    _add_svg(parser)
    parser.add_argument("--animate", action="store_true", help="print an SVG picture that plays a solution")
    _add_limits(parser)
    add_reading_options(parser)
    add_rules(parser)
    add_keep_margin(parser)


def _add_rate(commands: Commands) -> None:
    parser = add_command(commands, "rate", run.rate, "say how hard a board is", "onet rate board.csv")
    parser.add_file("a board")
    parser.add_number("--playouts", "the games to play", _core.DEFAULT_PLAYOUTS)
    parser.add_seed()
    parser.add_timeout()
    parser.add_json()
    add_reading_options(parser)
    add_rules(parser)
    add_keep_margin(parser)


def _add_survey(commands: Commands) -> None:
    parser = add_command(
        commands,
        "survey",
        run.survey,
        "count the unsolvable boards among random deals, on all cores",
        "onet survey --rows 8 --cols 18 --kinds 36 --deals 10000 --seed 1",
        "onet survey --layout drawing.csv --ice I --kinds 8 --gravity down",
        "onet survey --seed 1 --show 42 > deal.txt",
    )
    parser.add_number("--rows", f"the rows of a board, up to {onet.MAX_SIDE} (default: {run.SURVEY_ROWS})")
    parser.add_number("--cols", f"its columns, up to {onet.MAX_SIDE} (default: {run.SURVEY_COLS})")
    parser.add_argument("--layout", metavar="FILE", help="deal onto the tiles of this board; - for standard input")
    parser.add_number("--kinds", "the kinds of tile, up to half the tiles (default: one for every four tiles)")
    parser.add_number("--deals", "the boards to deal", 1000)
    parser.add_number("--show", "print only the board of this deal, counted from 0; it needs the survey's --seed")
    parser.add_seed()
    _add_limits(parser)
    parser.add_json()
    add_reading_options(parser)
    add_rules(parser)
    add_keep_margin(parser)


def _add_race(commands: Commands) -> None:
    parser = add_race(commands)
    add_reading_options(parser)
    add_rules(parser, mechanics=False)
    add_keep_margin(parser)


def _counts(text: str) -> dict[int, int]:
    found = [re.fullmatch(r" *(\d{1,9}) *: *(\d{1,9}) *", part) for part in text.split(",")]
    counts = {int(each[1]): int(each[2]) for each in found if each}
    if len(counts) < len(found):
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not each kind once with its count, as in 1:8,2:4")
    return counts


def _add_limits(parser: Parser) -> None:
    parser.add_number("--max-nodes", "give up on a board after this much search", _core.DEFAULT_MAX_NODES)
    parser.add_timeout()


def _add_svg(parser: Parser) -> None:
    parser.add_argument("--svg", action="store_true", help="print an SVG picture")
    parser.add_argument(
        "--title", default="", metavar="TEXT", help="a caption for the picture, cut after 80 characters"
    )
