"""`gridpuzzle coins`."""

import argparse
import dataclasses
import re
from itertools import islice
from pathlib import Path

from gridpuzzle import _core, coins, memory
from gridpuzzle._arguments import integer, printable
from gridpuzzle._arrays import Flags
from gridpuzzle._cli.coins_play import feedback, practise, square_at
from gridpuzzle._cli.parsing import Commands, Options, add_command, add_puzzle
from gridpuzzle._cli.printing import add_printing, advising_force
from gridpuzzle._cli.reading import add_reading_options, read_coins
from gridpuzzle._cli.streams import print_json, seeded
from gridpuzzle._errors import Error
from gridpuzzle._values import Cell
from gridpuzzle._writing import check_writable
from gridpuzzle.coins._files import MOST_PER_SHEET, MOST_PUZZLES, SIDES
from gridpuzzle.coins._puzzle import endless_puzzles

_KEY = "the key's square, with rows and columns from 1"
_SIZE = "the side of a random board, or its rows and columns as in 4x8: 2, 4, 8 or 16 (default: 8)"
_ROUND_FILES = {
    "Key.pdf": "goes to the first player, who sees the key and flips one coin.",
    "Problem.pdf": "goes to the second player, who sees the coins after that flip and names the key.",
    "Solution.pdf": "is the answer.",
}
_CLASS_FILES = _ROUND_FILES | {"Answers.pdf": "lists all the answers on one page."}


def add_commands(puzzles: Commands) -> None:
    summary = "print, answer or practise the coin-flip chessboard"
    commands = add_puzzle(puzzles, "coins", summary, "coins pdf --out puzzle", "coins flip coins.txt --key 2,4")

    summary = "write Key.pdf for the first player, Problem.pdf for the second, and Solution.pdf"
    usage = (
        "coins pdf --out puzzle",
        "coins pdf --out small --size 4 --key 2,3 --paper letter",
        "coins pdf --out class --size 4x8 --count 28 --per-sheet 3",
    )
    parser = add_command(commands, "pdf", _pdf, summary, *usage)
    add_printing(parser)
    board = parser.add_mutually_exclusive_group()
    board.add_argument("--size", type=_typed_size, default=(8, 8), metavar="SIZE", help=_SIZE)
    board.add_argument("--board", metavar="FILE", help="the starting coins; - for standard input (default: random)")
    parser.add_argument("--key", type=_typed_cell, metavar="ROW,COL", help=f"{_KEY} (default: a random one)")
    parser.add_number("--count", f"a class set of up to {MOST_PUZZLES} numbered puzzles, with Answers.pdf")
    parser.add_number(
        "--per-sheet", f"up to {MOST_PER_SHEET} puzzles of a class set on a page, with room to work (default: 1)"
    )
    parser.add_seed()
    add_reading_options(parser, marks=False)

    summary = "write Lesson.pdf, one page that teaches the trick"
    add_printing(add_command(commands, "lesson", _lesson, summary, "coins lesson --out class"))

    summary = "practise either part, and have each answer marked"
    parser = add_command(commands, "play", _play, summary, "coins play --size 4", "coins play --player second")
    purpose = "the first player flips a coin, and the second names the key (default: %(default)s)"
    parser.add_argument("--player", choices=["first", "second"], default="first", help=purpose)
    parser.add_argument("--size", type=_typed_size, default=(8, 8), metavar="SIZE", help=_SIZE)
    parser.add_seed()

    summary = "print the working for a board, or mark an answer"
    marking = "coins explain coins.txt --key 2,4 --check 8,7"
    parser = add_command(commands, "explain", _explain, summary, "coins explain coins.txt", marking)
    parser.add_file("H and T, or 1 and 0,")
    purpose = f"{_KEY}, for the first player's working (default: the second player's)"
    parser.add_argument("--key", type=_typed_cell, metavar="ROW,COL", help=purpose)
    purpose = "a flip or a guess to mark; the exit status is 1 if it is wrong"
    parser.add_argument("--check", type=_typed_cell, metavar="ROW,COL", help=purpose)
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


def _typed_size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r" *([-+]?\d{1,18}) *(?:[x×,] *(\d{1,18}) *)?", text.lower())):
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is neither a side nor rows and columns, such as 8 or 4x8")
    return int(found[1]), int(found[2] or found[1])


def _checked_size(rows: int, cols: int) -> tuple[int, int]:
    if rows in SIDES and cols in SIDES:
        return rows, cols
    size = f"--size {rows}" if rows == cols else f"--size {rows}x{cols}"
    try:
        _core.check_coin_count(integer("--size", rows, 1) * integer("--size", cols, 1))
    except Error as error:
        raise Error(f"{size}: {error}; the sides are 2, 4, 8 and 16") from None
    raise Error(f"{size} has a strategy, but the sides that can be shown are 2, 4, 8 and 16")


def _pdf(options: Options) -> None:
    if options.count is None and options.per_sheet is not None:
        raise Error("--per-sheet is for a class set: add --count")
    count = 1 if options.count is None else integer("--count", options.count, 1, MOST_PUZZLES)
    per_sheet = 1 if options.per_sheet is None else integer("--per-sheet", options.per_sheet, 1, MOST_PER_SHEET)
    given = None if options.board is None else read_coins(options.board, options)
    rows, cols = _checked_size(*options.size) if given is None else given.shape
    leaves_nothing_to_chance = given is not None and options.key is not None
    purposes = _ROUND_FILES if options.count is None else _CLASS_FILES
    with seeded(0 if leaves_nothing_to_chance else options.seed) as seed, advising_force():
        check_writable([Path(options.out, name) for name in purposes], options.force, [options.board])
        puzzles = (_as_asked(drawn, given, options.key) for drawn in endless_puzzles(rows, cols, seed))
        printing = {"paper": options.paper, "force": options.force}
        if options.count is None:
            paths = coins.write_pdfs(next(puzzles), options.out, **printing)
        else:
            paths = coins.write_class_set(islice(puzzles, count), options.out, per_sheet=per_sheet, **printing)
    for path in paths:
        print(printable(str(path)), purposes[path.name])


def _as_asked(drawn: coins.Puzzle, given: Flags | None, key: Cell | None) -> coins.Puzzle:
    board = drawn.coins if given is None else given
    puzzle = coins.make_puzzle(board, drawn.key if key is None else _square(board, key))
    return dataclasses.replace(puzzle, seed=drawn.seed if given is None or key is None else None)


def _lesson(options: Options) -> None:
    with advising_force():
        path = coins.write_lesson(options.out, paper=options.paper, force=options.force)
    print(f"{printable(str(path))} teaches the trick.")


def _play(options: Options) -> None:
    rows, cols = _checked_size(*options.size)
    with seeded(options.seed) as seed:
        practise(rows, cols, options.player == "first", seed)


def _explain(options: Options) -> int:
    board = read_coins(options.file, options)
    key = None if options.key is None else _square(board, options.key)
    if options.check is None:
        print(coins.working(board, key), end="")
        return 0
    marked = feedback(board, key, _square(board, options.check, "--check"))
    print(marked.message, end="")
    return 0 if marked.correct else 1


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


def _square(board: Flags, cell: Cell, flag: str = "--key") -> int:
    try:
        return square_at(board, cell)
    except Error as error:
        raise Error(f"{flag}: {error}") from None
