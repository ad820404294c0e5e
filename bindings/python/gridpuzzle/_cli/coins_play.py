"""`gridpuzzle coins play`: practice in either part, as a dialogue."""

from gridpuzzle import coins, memory
from gridpuzzle._arrays import Flags
from gridpuzzle._cli.streams import counted, typed_line
from gridpuzzle._errors import Error
from gridpuzzle._values import Cell
from gridpuzzle.coins._puzzle import endless_puzzles

_ADVICE = "Type a row and a column, such as 2 1; ? for the method, show for the working, or q to quit."
_FIRST_METHOD = "Just those that hold the key should be odd. Add the worth of each one that is not so"
_SECOND_METHOD = "Add the worth of each odd one"


def practise(rows: int, cols: int, is_first: bool, seed: int) -> None:
    print(_ADVICE)
    played = at_once = 0
    for puzzle in endless_puzzles(rows, cols, seed):
        print(f"\nRound {played + 1}\n")
        is_right_at_once = _round(puzzle.coins, puzzle.key) if is_first else _round(puzzle.flipped, None)
        if is_right_at_once is None:
            break
        played, at_once = played + 1, at_once + is_right_at_once
    print(f"\nRight at the first try in {at_once} of {counted(played, 'round')}.")


def square_at(board: Flags, cell: Cell) -> int:
    """The library's own message would count from 0."""
    for axis, position, count in zip(("row", "column"), cell, board.shape, strict=True):
        if not 0 <= position < count:
            raise Error(f"{axis} {position + 1} is off the board: {axis}s run from 1 to {count}")
    return coins.square_of(board, cell)


def feedback(board: Flags, key: int | None, answer: int) -> coins.Feedback:
    """Only the first player has a key."""
    return coins.check_guess(board, answer) if key is None else coins.check_flip(board, key, answer)


def _round(board: Flags, key: int | None) -> bool | None:
    """Whether the first answer was right, or None if the player has left."""
    print(coins.draw(board, key=key))
    question = (
        "One coin was flipped. Where is the key? " if key is None else "The key is at [ ]. Which coin do you flip? "
    )
    is_first_try = True
    while line := typed_line(question):
        move = memory.parse_move(line)
        if move.kind is memory.Typed.QUIT:
            return None
        if move.word == "show":
            print(f"\n{coins.working(board, key)}", end="")
            return False
        if move.cell is None:
            print(_method(board, key) if move.word in ("?", "help") else move.message)
            continue
        try:
            marked = feedback(board, key, square_at(board, move.cell))
        except Error as error:
            print(f"{str(error).capitalize()}.")
            continue
        print(marked.message, end="")
        if marked.correct:
            return is_first_try
        is_first_try = False
    return None


def _method(board: Flags, key: int | None) -> str:
    regions = "".join(f"  {step.region}: worth {step.region.stripe}\n" for step in coins.explain(board))
    rule = _SECOND_METHOD if key is None else _FIRST_METHOD
    return f"Count the heads in each of these regions:\n{regions}{rule},\nstarting from row 1, column 1.\n{_ADVICE}"
