"""The three pages of a round."""

from gridpuzzle._arrays import Flags
from gridpuzzle.coins._document import BOLD, LEADING, PLAIN, TEXT_WIDTH, Box, Document, Marks, place, worth
from gridpuzzle.coins._puzzle import Puzzle, cell_of
from gridpuzzle.coins._strategy import Step, explain

FIRST_PLAYERS_TASK = (
    "For the first player. The key lies under the orange coin with the heavy rim. Flip exactly one coin, so that "
    "your partner can find the key. Just the regions that hold it should have an odd count of heads: start at "
    "row 1, column 1, and move by the worth of each one that must change."
)
SECOND_PLAYERS_TASK = (
    "For the second player. A key is hidden under one of these coins. Your partner knew where, and has flipped "
    "exactly one coin. To find the square, start at row 1, column 1, and move by the worth of each odd region."
)

# In points. The tallest pages, those of 16 x 16, fit on Letter.
_BOARD = 340
_BLANK_TABLE = 190
_TABLE_COLUMNS = {"Region": 0, "Worth": 166, "Heads": 220, "Odd?": 264, "Holds the key?": 304, "Must change?": 388}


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
    document.name_line()
    document.paragraph(task)
    _large_board(document, coins, marks)
    blank_table(document, coins, marks, 0, _BLANK_TABLE, 10)


def blank_table(document: Document, coins: Flags, marks: Marks, start: float, height: float, size: float) -> None:
    """The regions with their worth, room for a pupil's counts, and a line for the answer."""
    headings = ["Heads", "Odd?"] if marks.key is None else ["Heads", "Odd?", "Key?", "Change?"]
    column = (TEXT_WIDTH - start) / 8.6
    offsets = [start, *(TEXT_WIDTH - column * before for before in (5.1, 4.05, 2.95, 2.05, 1.2))][: 2 + len(headings)]
    regions = [step.region for step in explain(coins)]
    spacing = min((height - 14) / (len(regions) + 1.4), 26)
    y = document.y - 10
    document.row(BOLD, max(size, 8), y, offsets, ["Region", "Worth", *headings])
    for region in regions:
        document.rule(y - 4, start)
        y -= spacing
        document.row(PLAIN, size, y, offsets[:2], [str(region), worth(region)])
    document.rule(y - 4, start)
    answer = "The key is at" if marks.key is None else "Flip the coin at"
    document.row(BOLD, max(size, 9), y - spacing - 4, [start], [f"{answer} row _____, column _____"])


def _large_board(document: Document, coins: Flags, marks: Marks) -> None:
    rows, cols = coins.shape
    square = min(_BOARD / rows, TEXT_WIDTH / cols)
    box = Box((document.width - cols * square) / 2, document.y - 16, square)
    document.numbers(coins, box)
    document.board(coins, box, marks)
    document.y = box.top - rows * square - 24


def _solution_page(document: Document, number: str, puzzle: Puzzle) -> None:
    key, flip = cell_of(puzzle.coins, puzzle.key), cell_of(puzzle.coins, puzzle.flip)
    answer = (
        f"The starting coins. The key lies under the orange coin with the heavy rim, at {place(key)}. "
        f"Flip the coin on the dark purple square, at {place(flip)}."
    )
    document.start_page(number)
    document.paragraph(answer)
    _large_board(document, puzzle.coins, Marks(key, flip))
    document.paragraph(
        "The count of heads should be odd in just those regions that hold the key. Only one coin lies in every region "
        "that must change, and in no other: start at row 1, column 1, and move by the worth of each. After its flip, "
        "the odd regions lead the second player to the key in the same way."
    )
    _table(document, explain(puzzle.coins, puzzle.key))


def _table(document: Document, steps: list[Step]) -> None:
    document.y -= 6
    document.row(BOLD, 10, document.y, _TABLE_COLUMNS.values(), _TABLE_COLUMNS)
    document.y -= LEADING
    document.rule(document.y + 11)
    for step in steps:
        answers = ["yes" if bit else "no" for bit in (step.parity, step.key_bit, step.flip_bit)]
        texts = [str(step.region), worth(step.region), str(step.heads), *answers]
        document.row(PLAIN, 10, document.y, _TABLE_COLUMNS.values(), texts)
        document.y -= LEADING
