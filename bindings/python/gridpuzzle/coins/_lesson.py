"""One page that teaches the trick, by a worked round on each of three boards."""

from gridpuzzle.coins._document import BOLD, PLAIN, TEXT_WIDTH, Box, Document, Marks, direction, place, worth
from gridpuzzle.coins._puzzle import Puzzle, cell_of, make_puzzle
from gridpuzzle.coins._region import Axis
from gridpuzzle.coins._strategy import Step, explain
from gridpuzzle.coins._text import read_coins

_INTRODUCTION = (
    "A key is hidden under one coin, here the orange one with the heavy rim. The first player knows where, and must "
    "flip exactly one coin. The second player sees only the coins, and must name the key's square.",
    "Their secret: the shaded regions below each answer one question, 'Is the key in here?' An odd count of heads (H) "
    "means yes, and an even count no. The first player counts each region, and notes those that give the wrong answer. "
    "Exactly one coin lies in all of those and in no other: to find it, start at row 1, column 1, and move by the "
    "worth of each. If none is wrong, flip the top left coin, which lies in no region. The second player counts too, "
    "and moves by the worth of each odd region.",
)

# A heading, the coins, the key, and the side of each drawing in points.
_ROUNDS = (
    ("2 x 2: one question for the column, and one for the row", "TT HT", (0, 1), 48),
    ("4 x 4: twice the side takes one more question each way", "HTTH TTHT THHT HTTT", (2, 1), 64),
    (
        "8 x 8: six questions tell 64 squares apart",
        "TTHHTTHH THHTTTHT TTHHTTTH THHTTTHT TTHTTTTT TTHTTTTT TTHHHTHT TTHTHTTH",
        (4, 2),
        73,
    ),
)
_TEXT = (9.5, 12)  # The size, and the leading.


def page(paper: str) -> bytes:
    document = Document("Lesson", paper)
    document.start_page()
    for paragraph in _INTRODUCTION:
        document.paragraph(paragraph, *_TEXT)
        document.y -= 3
    for heading, coins, key, side in _ROUNDS:
        document.y -= 10
        document.pen(BOLD, 12).drawString(document.left, document.y, heading)
        _worked_round(document, make_puzzle(read_coins(coins), key), side)
    return document.finish()


def _worked_round(document: Document, puzzle: Puzzle, side: float) -> None:
    key, flip = cell_of(puzzle.coins, puzzle.key), cell_of(puzzle.coins, puzzle.flip)
    steps = explain(puzzle.coins, puzzle.key)
    top = document.y - 9
    for step in steps:
        left = step.bit * (TEXT_WIDTH + 4) / 6
        document.board(
            puzzle.coins, Box(document.left + left, top, side / len(puzzle.coins)), Marks(key, region=step.region)
        )
        for line, (font, words) in enumerate(_caption(step), 1):
            document.row(font, 7.5, top - side - 1 - 9.5 * line, [left], [words])
    document.y = top - side - 55
    wrong = [step for step in steps if step.flip_bit]
    odd = [step for step in explain(puzzle.flipped) if step.parity]
    document.paragraph(f"First player: the wrong regions lead {_way(wrong)}. Flip {place(flip)}.", *_TEXT)
    document.paragraph(f"Second player: the odd regions then lead {_way(odd)}. The key is at {place(key)}.", *_TEXT)


def _caption(step: Step) -> list[tuple[str, str]]:
    heads = f"{step.heads} head{'' if step.heads == 1 else 's'}: {'odd' if step.parity else 'even'}"
    verdict = f"key {'in' if step.key_bit else 'out'}: {'wrong' if step.flip_bit else 'fine'}"
    value = f"worth {worth(step.region)}"
    return [(BOLD, str(step.region)), (PLAIN, value), (PLAIN, heads), (BOLD if step.flip_bit else PLAIN, verdict)]


def _way(steps: list[Step]) -> str:
    """Such as `1 + 2 right and 4 down`."""
    sums = {axis: " + ".join(str(step.region.stripe) for step in steps if step.region.axis is axis) for axis in Axis}
    return " and ".join(f"{total} {direction(axis)}" for axis, total in sums.items() if total)
