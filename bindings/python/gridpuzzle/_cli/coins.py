"""`gridpuzzle coins`."""

import argparse

from gridpuzzle import coins, memory
from gridpuzzle._arguments import printable
from gridpuzzle._arrays import Flags
from gridpuzzle._cli.parsing import Commands, Options, add_command, add_puzzle
from gridpuzzle._cli.reading import add_reading_options, read_coins
from gridpuzzle._cli.streams import print_json, seeded
from gridpuzzle._errors import Error
from gridpuzzle._values import Cell
from gridpuzzle.coins._files import SIDES

_KEY = "the key's square, with rows and columns from 1"


def add_commands(puzzles: Commands) -> None:
    summary = "print or answer a round of the coin-flip chessboard"
    commands = add_puzzle(puzzles, "coins", summary, "coins pdf --out puzzle", "coins flip coins.txt --key 2,4")

    summary = "write Key.pdf for the first player, Problem.pdf for the second, and Solution.pdf"
    usage = ("coins pdf --out puzzle", "coins pdf --out small --size 4 --key 2,3 --paper letter")
    parser = add_command(commands, "pdf", _pdf, summary, *usage)
    parser.add_argument("--out", required=True, metavar="DIR", help="the folder, which is created if it is missing")
    board = parser.add_mutually_exclusive_group()
    board.add_argument("--size", type=int, choices=SIDES, help="the side of a random board (default: 8)")
    board.add_argument("--board", metavar="FILE", help="the starting coins; - for standard input")
    parser.add_argument("--key", type=_typed_cell, metavar="ROW,COL", help=f"{_KEY} (default: a random one)")
    papers = [*map(str, coins.Paper)]
    parser.add_argument("--paper", type=str.lower, choices=papers, default="a4", help="(default: %(default)s)")
    parser.add_argument("--force", action="store_true", help="replace files that exist")
    parser.add_seed()
    add_reading_options(parser, marks=False)

    summary = "as the first player: say which coin to flip"
    parser = add_command(commands, "flip", _flip, summary, "coins flip coins.txt --key 2,4")
    parser.add_file("H and T, or 1 and 0,")
    parser.add_argument("--key", type=_typed_cell, required=True, metavar="ROW,COL", help=_KEY)
    parser.add_json()
    add_reading_options(parser, marks=False)

    parser = add_command(commands, "find", _find, "as the second player: name the key's square", "coins find coins.txt")
    parser.add_file("H and T, or 1 and 0,")
    parser.add_json()
    add_reading_options(parser, marks=False)


def _pdf(options: Options) -> None:
    given = None if options.board is None else read_coins(options.board, options)
    leaves_nothing_to_chance = given is not None and options.key is not None
    with seeded(0 if leaves_nothing_to_chance else options.seed) as seed:
        side = options.size or 8
        drawn = coins.random_puzzle(*((side, side) if given is None else given.shape), seed=seed)
        board = drawn.coins if given is None else given
        puzzle = coins.make_puzzle(board, drawn.key if options.key is None else _square(board, options.key))
        try:
            paths = coins.write_pdfs(puzzle, options.out, paper=options.paper, force=options.force)
        except FileExistsError as error:
            raise Error(f"{error.filename} exists already: add --force to replace it") from None
    key, problem, solution = (printable(str(path)) for path in paths)
    print(f"{key} goes to the first player, who sees the key and flips one coin.")
    print(f"{problem} goes to the second player, who sees the coins after that flip and names the key.")
    print(f"{solution} is the answer.")


def _flip(options: Options) -> None:
    board = read_coins(options.file, options)
    _answer(options, "flip", "flip the coin at", board, coins.flip_for(board, _square(board, options.key)))


def _find(options: Options) -> None:
    board = read_coins(options.file, options)
    _answer(options, "key", "the key is at", board, coins.find_key(board))


def _answer(options: Options, name: str, words: str, board: Flags, square: int) -> None:
    row, col = coins.cell_of(board, square)
    if options.json:
        print_json(**{name: (row, col)}, square=square)
    else:
        print(f"{words} row {row + 1}, column {col + 1}")


def _typed_cell(text: str) -> Cell:
    cell = memory.parse_move(text).cell
    if cell is None:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a row and a column, such as 2,4")
    return cell


def _square(board: Flags, cell: Cell) -> int:
    """The library's own message would count from 0."""
    for axis, position, count in zip(("row", "column"), cell, board.shape, strict=True):
        if not 0 <= position < count:
            raise Error(f"--key: {axis} {position + 1} is off the board: {axis}s run from 1 to {count}")
    return coins.square_of(board, cell)
