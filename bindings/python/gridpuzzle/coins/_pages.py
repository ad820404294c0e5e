"""The three pages of a round."""

from gridpuzzle._arrays import Flags
from gridpuzzle.coins._document import BOLD, LEADING, PLAIN, Box, Document, Marks, place
from gridpuzzle.coins._puzzle import Puzzle, cell_of
from gridpuzzle.coins._strategy import Step, explain

FIRST_PLAYERS_TASK = (
    "For the first player. The key lies under the orange coin with the heavy rim. Choose exactly one coin to flip, "
    "so that your partner can name the key's square from the coins alone."
)
SECOND_PLAYERS_TASK = (
    "For the second player. A key is hidden under one of these coins. Your partner knew where, and has flipped "
    "exactly one coin. Name the square: its row and its column."
)

# In points. The tallest page, the solution of 16 x 16, fits on Letter.
_BOARD = 400
_TABLE_COLUMNS = {"Region": 0, "Heads": 200, "Odd?": 250, "Holds the key?": 296, "Must change?": 384}


def round_files(puzzles: dict[str, Puzzle], paper: str) -> dict[str, bytes]:
    """Each file has a page for each puzzle, with the puzzle's name after the title."""
    keys, problems, solutions = (Document(title, paper) for title in ("Key", "Problem", "Solution"))
    for number, puzzle in puzzles.items():
        _task_page(keys, number, FIRST_PLAYERS_TASK, puzzle.coins, Marks(cell_of(puzzle.coins, puzzle.key)))
        # This page is given the coins alone, so it has nothing to give away.
        _task_page(problems, number, SECOND_PLAYERS_TASK, puzzle.flipped, Marks())
        _solution_page(solutions, number, puzzle)
    return {"Key.pdf": keys.finish(), "Problem.pdf": problems.finish(), "Solution.pdf": solutions.finish()}


def _task_page(document: Document, number: str, task: str, coins: Flags, marks: Marks) -> None:
    document.start_page(number)
    document.paragraph(task)
    box = Box((document.width - _BOARD) / 2, document.y - 16, _BOARD)
    document.numbers(len(coins), box)
    document.board(coins, box, marks)
    document.y = box.top - _BOARD - 24


def _solution_page(document: Document, number: str, puzzle: Puzzle) -> None:
    key, flip = cell_of(puzzle.coins, puzzle.key), cell_of(puzzle.coins, puzzle.flip)
    answer = (
        f"The starting coins. The key lies under the orange coin with the heavy rim, at {place(key)}. "
        f"Flip the coin on the dark purple square, at {place(flip)}."
    )
    _task_page(document, number, answer, puzzle.coins, Marks(key, flip))
    document.paragraph(
        "The count of heads should be odd in just those regions that hold the key. Only one coin lies in every region "
        "that must change, and in no other. After its flip, the odd regions lead the second player to the key."
    )
    _table(document, explain(puzzle.coins, puzzle.key))


def _table(document: Document, steps: list[Step]) -> None:
    document.y -= 6
    document.row(BOLD, 10, document.y, _TABLE_COLUMNS.values(), _TABLE_COLUMNS)
    document.y -= LEADING
    document.rule(document.y + 11)
    for step in steps:
        answers = ["yes" if bit else "no" for bit in (step.parity, step.key_bit, step.flip_bit)]
        document.row(PLAIN, 10, document.y, _TABLE_COLUMNS.values(), [str(step.region), str(step.heads), *answers])
        document.y -= LEADING
