"""`gridpuzzle memory`."""

import dataclasses
import os
import sys
from typing import Any

from gridpuzzle import memory
from gridpuzzle._cli.parsing import Commands, Options, Parser, add_command, add_puzzle
from gridpuzzle._cli.streams import counted, print_json, progress, seeded, standard_input
from gridpuzzle._deal import DEFAULT_LETTERS
from gridpuzzle._errors import Error
from gridpuzzle._reading import MAX_TEXT_BYTES


def add_commands(puzzles: Commands) -> None:
    commands = add_puzzle(puzzles, "memory", "play or simulate the memory game", "memory play", "memory simulate")

    summary = "find the pairs before any piece runs out of trials"
    usage = ("memory play", "memory play --rows 4 --cols 4 --letters WXYZ --trials 3")
    _add_settings(add_command(commands, "play", _play, summary, *usage))

    summary = "let a computer player play many games"
    parser = add_command(commands, "simulate", _simulate, summary, "memory simulate --capacity 3 --trials 5")
    parser.add_number("--games", "the games to play", 10_000)
    parser.add_number("--capacity", "the pieces that the player remembers (default: all)")
    _add_settings(parser)
    parser.add_timeout()
    parser.add_json()


def _add_settings(parser: Parser) -> None:
    parser.add_number("--rows", "the rows of the board", 8)
    parser.add_number("--cols", "its columns", 8)
    parser.add_argument("--letters", default=DEFAULT_LETTERS, metavar="TEXT", help="to deal (default: %(default)s)")
    parser.add_number("--trials", "the trials of each piece", 5)
    purpose = "a paired deal can always be cleared (default: %(default)s)"
    parser.add_argument("--deal", choices=[*map(str, memory.Deal)], default="paired", help=purpose)
    parser.add_seed()


def _settings(options: Options) -> dict[str, Any]:
    return {name: getattr(options, name) for name in ("rows", "cols", "letters", "trials", "deal")}


def _play(options: Options) -> None:
    with seeded(options.seed) as seed:
        game = memory.Game(**_settings(options), seed=seed)
    in_colour = sys.stdout is not None and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    highlight = memory.Highlight.RED if in_colour else memory.Highlight.BRACKETS
    reply = memory.greet(game.view, highlight=highlight)
    while True:
        print(reply.text + reply.prompt, end="", flush=True)
        if not reply.prompt:
            return
        line = standard_input().readline(MAX_TEXT_BYTES + 1)
        if not line:
            print()
            return
        if len(line) > MAX_TEXT_BYTES:
            raise Error(f"the typed line is too long: the limit is {MAX_TEXT_BYTES} bytes")
        reply = memory.respond(game, line, highlight=highlight)


def _simulate(options: Options) -> None:
    with seeded(options.seed) as seed, progress("games", options.games) as advance:
        player = {"capacity": options.capacity, "seed": seed}
        result = memory.simulate(
            options.games, **player, **_settings(options), timeout=options.timeout, progress=advance
        )
    if options.json:
        print_json(**dataclasses.asdict(result), seed=seed)
    else:
        print(f"won {result.wins:,} of {counted(result.games, 'game')} ({result.win_rate:.1%})")
        print(f"a game took {result.mean_moves:.2f} moves on average")
