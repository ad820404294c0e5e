"""The pages that only a class set has: worksheets with several puzzles, and the list of answers."""

from gridpuzzle._arrays import Flags
from gridpuzzle.coins._document import BOLD, PLAIN, Box, Document, Marks
from gridpuzzle.coins._pages import FIRST_PLAYERS_TASK, SECOND_PLAYERS_TASK, blank_table, round_files
from gridpuzzle.coins._puzzle import Puzzle, cell_of, endless_puzzles

# In points.
_BOTTOM_MARGIN = 40
_LARGEST_BOARD = 176
_ANSWERS_IN_COLUMN = 50


def files(puzzles: list[Puzzle], per_sheet: int, paper: str) -> dict[str, bytes]:
    pages = round_files({str(number): puzzle for number, puzzle in enumerate(puzzles, 1)}, paper)
    if per_sheet > 1:
        keys = [(puzzle.coins, Marks(cell_of(puzzle.coins, puzzle.key))) for puzzle in puzzles]
        problems = [(puzzle.flipped, Marks()) for puzzle in puzzles]
        pages["Key.pdf"] = _worksheets(Document("Key", paper), FIRST_PLAYERS_TASK, keys, per_sheet)
        pages["Problem.pdf"] = _worksheets(Document("Problem", paper), SECOND_PLAYERS_TASK, problems, per_sheet)
    return pages | {"Answers.pdf": _answers(Document("Answers", paper), puzzles)}


def _worksheets(document: Document, task: str, boards: list[tuple[Flags, Marks]], per_sheet: int) -> bytes:
    for start in range(0, len(boards), per_sheet):
        sheet = boards[start : start + per_sheet]
        document.start_page(f"{start + 1}-{start + len(sheet)}" if len(sheet) > 1 else str(start + 1))
        document.name_line()
        document.paragraph(task)
        height = (document.y - _BOTTOM_MARGIN) / per_sheet
        for number, (coins, marks) in enumerate(sheet, start + 1):
            _exercise(document, number, coins, marks, height)
            document.y -= height
    return document.finish()


def _exercise(document: Document, number: int, coins: Flags, marks: Marks, height: float) -> None:
    """A board, and beside it a blank table of its regions and a line for the answer."""
    side = min(height - 24, _LARGEST_BOARD)
    box = Box(document.left + 12, document.y - 14, side / max(coins.shape))
    document.pen(BOLD, 13).drawRightString(document.left - 6, document.y - 10, f"{number}.")
    document.numbers(coins, box, 7)
    document.board(coins, box, marks)
    blank_table(document, coins, marks, side + 26, height - 14, 8 if max(coins.shape) <= 8 else 6)


def _answers(document: Document, puzzles: list[Puzzle]) -> bytes:
    document.start_page()
    document.paragraph("The key's square and the coin to flip, each as (row, column), counted from 1 at the top left.")
    if _follow_from_one_seed(puzzles):
        document.paragraph(f"Seed: {puzzles[0].seed}")
    for start in range(0, len(puzzles), _ANSWERS_IN_COLUMN):
        left = start // _ANSWERS_IN_COLUMN * 118
        offsets = (left, left + 24, left + 64)
        y = document.y - 8
        document.row(BOLD, 9.5, y, offsets, ("No.", "Key", "Flip"))
        document.rule(y - 3, left, left + 104)
        for number, puzzle in enumerate(puzzles[start : start + _ANSWERS_IN_COLUMN], start + 1):
            y -= 12.5
            cells = (cell_of(puzzle.coins, square) for square in (puzzle.key, puzzle.flip))
            document.row(PLAIN, 9.5, y - 2, offsets, (f"{number}.", *(f"({row + 1}, {col + 1})" for row, col in cells)))
    return document.finish()


def _follow_from_one_seed(puzzles: list[Puzzle]) -> bool:
    rows, cols = puzzles[0].coins.shape
    dealt = endless_puzzles(rows, cols, puzzles[0].seed or 0)
    return all(puzzle.seed == next(dealt).seed for puzzle in puzzles)
