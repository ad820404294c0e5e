"""`gridpuzzle memory`."""

import argparse
from pathlib import Path
from typing import Any

from gridpuzzle import _core, memory
from gridpuzzle._arguments import MAX_INT, printable, shown
from gridpuzzle._cli.memory_decks import SEPARATORS, read_deck
from gridpuzzle._cli.memory_play import play
from gridpuzzle._cli.parsing import Commands, Options, Parser, add_command, add_puzzle
from gridpuzzle._cli.printing import add_printing, advising_force
from gridpuzzle._cli.reading import ENCODING, add_reading_options, read_layout
from gridpuzzle._cli.streams import counted, print_json, progress, seeded
from gridpuzzle._deal import DEFAULT_LETTERS
from gridpuzzle._errors import Error
from gridpuzzle._writing import check_writable

_DEFAULTS = {"rows": 8, "cols": 8, "letters": DEFAULT_LETTERS, "deal": "paired"}
_DECK = "a card on each line, or its two faces as a row of CSV"


def add_commands(puzzles: Commands) -> None:
    summary = "play, print or simulate the memory game"
    commands = add_puzzle(puzzles, "memory", summary, "memory play", "memory pdf --deck words.csv --out cards.pdf")

    summary = "find the pairs, alone or against others"
    usage = (
        "memory play",
        "memory play --rows 4 --cols 4 --letters WXYZ --trials 3",
        "memory play --players 2 --computer 2:6",
        "memory play --deck words.csv --rows 4 --cols 4 --trials none",
    )
    parser = add_command(commands, "play", _play, summary, *usage)
    _add_settings(parser, "5, or none with several players")
    parser.add_number("--players", f"the seats, up to {memory.MAX_PLAYERS}", 1)
    purpose = "seats from 1 that a computer takes, each with the pieces it remembers if not all: 2, or 2:6,3"
    parser.add_argument("--computer", type=_computers, action="extend", default=[], metavar="SEAT[:N]", help=purpose)
    parser.add_argument("--layout", metavar="FILE", help="a board whose empty cells and walls are holes")
    parser.add_argument("--deck", metavar="FILE", help=f"{_DECK}; a smaller board gets a sample")
    _add_separator(parser)
    add_reading_options(parser)

    summary = "write cards to cut out, with backs for two-sided print"
    printing = "memory pdf --deck words.csv --out cards.pdf"
    parser = add_command(commands, "pdf", _pdf, summary, printing, f"{printing} --paper letter --font NotoSansJP.ttf")
    parser.add_argument("--deck", required=True, metavar="FILE", help=f"{_DECK}; - for standard input")
    _add_separator(parser)
    add_printing(parser, "FILE")
    purpose = "a .ttf, .otf or .ttc file to try before DejaVu Sans, Arial and Vera; repeatable, up to 16"
    parser.add_argument("--font", action="append", default=[], metavar="FILE", help=purpose)
    parser.add_argument("--encoding", metavar="NAME", help=ENCODING)

    summary = "let a computer player play many games"
    parser = add_command(commands, "simulate", _simulate, summary, "memory simulate --capacity 3 --trials 5")
    parser.add_number("--games", "the games to play", 10_000)
    parser.add_number("--capacity", "the pieces that the player remembers; 0 is random play (default: all)")
    _add_settings(parser, "5")
    parser.add_timeout()
    parser.add_json()


def _add_separator(parser: Parser) -> None:
    purpose = "between the faces of a deck: %(choices)s (default: the first of these that occurs outside quotes)"
    parser.add_argument("--separator", choices=[*SEPARATORS], metavar="NAME", help=purpose)


def _add_settings(parser: Parser, default_trials: str) -> None:
    """The defaults come later, so that an option that a file makes idle can be told from one that was left out."""
    parser.add_number("--rows", f"the rows of a board of up to {memory.MAX_PIECES:,} pieces (default: 8)")
    parser.add_number("--cols", "its columns (default: 8)")
    parser.add_argument(
        "--letters", metavar="TEXT", help=f"to deal, one for each whole character (default: {DEFAULT_LETTERS})"
    )
    purpose = f"the trials of each piece, from 1, or none for no limit (default: {default_trials})"
    parser.add_argument("--trials", type=_trials, default=argparse.SUPPRESS, metavar="N", help=purpose)
    purpose = "a paired deal can always be cleared, and needs an even number of pieces (default: paired)"
    parser.add_argument("--deal", choices=[*map(str, memory.Deal)], help=purpose)
    parser.add_seed()


def _trials(text: str) -> int | None:
    try:
        return None if text.lower() == "none" else int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{shown(text)} is neither a whole number nor none") from None


def _computers(text: str) -> list[tuple[int, int]]:
    """Seats from 0, with their capacities."""
    computers = []
    for each in text.split(","):
        seat, colon, capacity = each.partition(":")
        if not seat.strip().isdecimal() or (colon and not capacity.strip().isdecimal()) or len(each) > 40:
            raise argparse.ArgumentTypeError(f"{shown(each)} is not a seat or a seat and a memory, such as 2 or 2:6")
        computers.append((int(seat) - 1, min(int(capacity), MAX_INT) if colon else _core.PERFECT_MEMORY))
    return computers


def _settings(options: Options) -> dict[str, Any]:
    given = {name: value for name in _DEFAULTS if (value := getattr(options, name)) is not None}
    return (
        _DEFAULTS | given | {"trials": getattr(options, "trials", 5 if getattr(options, "players", 1) == 1 else None)}
    )


def _play(options: Options) -> None:
    for file, idle in (("layout", ("rows", "cols")), ("deck", ("letters", "deal"))):
        for name in idle:
            if getattr(options, file) is not None and getattr(options, name) is not None:
                raise Error(f"--{name} cannot be used with --{file}")
    if options.deck is not None and (options.rows is None) != (options.cols is None):
        raise Error("--deck takes --rows and --cols together, or neither")
    layout = None if options.layout is None else read_layout(options.layout, options)
    with seeded(options.seed) as seed:
        settings, table = _settings(options), {"players": options.players, "layout": layout, "seed": seed}
        if options.deck is None:
            game = memory.Game(**settings, **table)
        else:
            cards = read_deck(options.deck, options.encoding, options.separator)
            game = memory.Game.from_deck(cards, settings["trials"], rows=options.rows, cols=options.cols, **table)
        _check_seats([seat + 1 for seat, _ in options.computer], options.players)
    play(game, options.computer, seed)


def _check_seats(seats: list[int], players: int) -> None:
    """The library's own messages would count from 0."""
    for seat in seats:
        if not 1 <= seat <= players:
            raise Error(f"--computer: there is no seat {seat}: with --players {players}, seats run from 1 to {players}")
        if seats.count(seat) > 1:
            raise Error(f"--computer: seat {seat} is given twice")


def _pdf(options: Options) -> None:
    cards = read_deck(options.deck, options.encoding, options.separator)
    with advising_force():
        check_writable([Path(options.out)], options.force, [options.deck, *options.font])
        try:
            path = memory.write_cards(cards, options.out, paper=options.paper, fonts=options.font, force=options.force)
        except Error as error:
            raise Error(str(error).replace("give `fonts`", "give --font")) from None
    two_faced = sum(first != second for first, second in cards)
    print(f"{printable(str(path))} has {counted(len(cards), 'pair')}, {two_faced:,} with two different faces.")
    print("Print it on both sides, turning on the long edge, and cut along the lines.")


def _simulate(options: Options) -> None:
    with seeded(options.seed) as seed, progress("games", options.games) as advance:
        player = {"capacity": options.capacity, "seed": seed}
        result = memory.simulate(
            options.games, **player, **_settings(options), timeout=options.timeout, progress=advance
        )
    if options.json:
        print_json(**{name: getattr(result, name) for name in ("games", "wins", "win_rate", "mean_moves", "seed")})
    else:
        print(f"won {result.wins:,} of {counted(result.games, 'game')} ({result.win_rate:.1%})")
        print(f"a game took {result.mean_moves:.2f} moves on average")
