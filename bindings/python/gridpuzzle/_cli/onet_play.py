"""`gridpuzzle onet play`: which games are played, and their form for a pipe. The engine judges every move."""

import dataclasses
import re

from gridpuzzle import onet
from gridpuzzle._cli import terminal
from gridpuzzle._cli.onet_files import known_solution, read_levels
from gridpuzzle._cli.onet_rules import add_keep_margin, add_rules, under_flags
from gridpuzzle._cli.onet_screen import play_on_screen
from gridpuzzle._cli.onet_words import AIDS, describe, result, standing
from gridpuzzle._cli.parsing import Commands, Options, add_command
from gridpuzzle._cli.reading import add_reading_options
from gridpuzzle._cli.streams import seeded, typed_line
from gridpuzzle._errors import Error

_TYPED_HELP = "Type two tiles, as row column row column; or h (hint), s (shuffle), u (undo), r (restart), q (quit)."


def add_play(commands: Commands) -> None:
    summary = "play a level, a board or a pack in the terminal"
    parser = add_command(commands, "play", _play, summary, "onet play --level medium", "onet play pack.json --pick 12")
    parser.add_argument("file", nargs="?", metavar="FILE", help="a board, or several to play in turn, such as a pack")
    parser.add_argument("--level", choices=[*map(str, onet.Level)], help="without a file (default: easy)")
    parser.add_argument("--relaxed", action="store_true", help="play without a time limit")
    parser.add_seed()
    add_reading_options(parser)
    add_rules(parser)
    add_keep_margin(parser)


def _play(options: Options) -> None:
    levels = _levels(options)
    with seeded(options.seed) as seed:
        for settings in levels:
            game = onet.Game(dataclasses.replace(settings, time_limit=None) if options.relaxed else settings, seed=seed)
            if terminal.is_interactive():
                goes_on = play_on_screen(game, has_next=settings is not levels[-1])
            else:
                goes_on = _as_dialogue(game)
            print(result(game))
            if not goes_on:
                break


def _levels(options: Options) -> list[onet.Settings]:
    if options.file is None:
        settings = onet.settings_for(options.level or "easy")
        shape = under_flags(onet.Board([[1] * settings.cols] * settings.rows), options)
        return [dataclasses.replace(settings, rules=shape.rules, mechanics=shape.mechanics)]
    if options.level is not None:
        raise Error("give a file or --level, not both")
    if options.file == "-":
        raise Error("the moves come from standard input, so the board must be in a file")
    levels = read_levels(options.file, options, every=True)
    return [dataclasses.replace(level, solution=known_solution(level) or []).settings() for level in levels]


def _as_dialogue(game: onet.Game) -> bool:
    """Says whether the game was won. No clock runs, so that a script always gets the same game."""
    print(_TYPED_HELP)
    while game.status is onet.Status.PLAYING:
        print(f"\n{standing(game, clock=False)}\n{game.board.draw()}", end="")
        line = typed_line("> ").decode(errors="replace").lower()
        if not line or line.strip() in ("q", "quit"):
            return False
        print(_answer(game, line.strip()))
    return True


def _answer(game: onet.Game, line: str) -> str:
    if line in AIDS:
        return AIDS[line](game)
    numbers = re.findall(r"[^\s,;()]+", line)
    if len(numbers) != 4 or not all(re.fullmatch("[0-9]{1,4}", number) for number in numbers):
        return _TYPED_HELP
    rows, cols = game.board.shape
    a_row, a_col, b_row, b_col = (int(number) - 1 for number in numbers)
    if not all(0 <= row < rows for row in (a_row, b_row)) or not all(0 <= col < cols for col in (a_col, b_col)):
        return f"That is off the board: rows run from 1 to {rows}, and columns from 1 to {cols}."
    return describe(game, game.play((a_row, a_col), (b_row, b_col)))
