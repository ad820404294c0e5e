"""What a teacher and a learner use: the working, marked answers, practice, drawings, class sets and the lesson."""

import errno
import os
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pdfplumber
import pytest

import gridpuzzle as gp
from gridpuzzle import coins

BLUE = pytest.approx((0x8F / 255, 0xBB / 255, 0xE8 / 255), abs=0.01)


def pages_of(path):
    """The text and the coins of each page, whose words must stay within the margins."""
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            words = page.extract_words(x_tolerance=1, use_text_flow=True)
            assert all(30 < word["x0"] < word["x1"] < page.width - 36 for word in words)
            assert all(word["bottom"] < page.height - 30 for word in words)
            yield page.extract_text(), [word["text"] == "H" for word in words if word["text"] in ("H", "T")]


def typed(board, square):
    return "{} {}".format(*np.add(coins.cell_of(board, square), 1))


def test_a_square_may_be_a_cell_and_true_may_be_any_byte():
    board = coins.read_coins("TH\nTT")
    assert coins.flip_for(board, (1, 0)) == coins.flip_for(board, np.array([1, 0])) == coins.flip_for(board, np.int8(2))
    assert coins.make_puzzle(board, [1, 0]).key == 2
    assert coins.find_key(np.array([0, 0, 255, 0], np.uint8).view(bool)) == 2
    assert coins.find_key(np.array([[0, 255], [0, 0]], np.uint8).view(bool).T) == 2
    with pytest.raises(gp.Error, match="row 2 is off the board"):
        coins.flip_for(board, (2, 0))


def test_a_puzzle_shows_its_seed_and_a_class_set_grows_at_its_end():
    puzzle = coins.random_puzzle()
    assert coins.random_puzzle(seed=puzzle.seed) == puzzle == coins.make_puzzle(puzzle.coins, puzzle.key)
    assert pickle.loads(pickle.dumps(puzzle)).seed == puzzle.seed
    puzzles = coins.random_puzzles(5, seed=7)
    assert (
        puzzles[:2] == coins.random_puzzles(2, seed=7) == [coins.random_puzzle(seed=each.seed) for each in puzzles[:2]]
    )
    assert puzzles[0].seed == 7


def test_golden_keys_of_a_class_set():
    assert [puzzle.key for puzzle in coins.random_puzzles(5, seed=7)] == [1, 37, 15, 20, 26]


def test_boards_print_as_h_and_t_and_are_arrays_otherwise():
    puzzle = pickle.loads(pickle.dumps(coins.make_puzzle([[0, 1], [0, 0]], 2)))
    assert (str(puzzle.coins), str(coins.read_coins(str(puzzle.flipped)))) == ("T H\nT T", "T H\nT H")
    assert str(puzzle).startswith(coins.draw(puzzle.coins, key=2, flip=(1, 1)))
    assert " 2 [T](T)" in str(puzzle)
    assert [text for text in ElementTree.fromstring(puzzle.coins._repr_svg_()).itertext() if text in "HT"] == [*"THTT"]
    assert puzzle._repr_svg_() == coins.to_svg(puzzle.coins, key=2, flip=3) != puzzle.coins._repr_svg_()
    assert coins.to_svg(puzzle.coins, region=coins.explain(puzzle.coins)[0].region).count("#7fb2e5") == 2
    assert (type(puzzle.coins ^ puzzle.flipped), type(puzzle.coins.sum())) == (np.ndarray, np.int_)
    assert (str(puzzle.coins.astype(int)), repr(puzzle.coins[0])) == ("[[0 1]\n [0 0]]", "array([False,  True])")


def test_a_wrong_answer_names_the_region_that_was_miscounted():
    puzzle = coins.random_puzzle(seed=1)
    assert sum(step.parity << step.bit for step in coins.explain(puzzle.flipped)) == puzzle.key
    assert coins.check_flip(puzzle.coins, puzzle.key, puzzle.flip)
    for wrong in (
        coins.check_flip(puzzle.coins, puzzle.key, puzzle.flip ^ 16),
        coins.check_guess(puzzle.flipped, puzzle.key ^ 16),
    ):
        assert not wrong
        assert [str(step.region) for step in wrong.miscounted] == ["rows 3-4, 7-8"]
        assert "Count rows 3-4, 7-8 again" in wrong.message


def test_the_command_explains_and_marks(command):
    assert command("coins explain -", stdin="TH\nTH").out == coins.working([[0, 1], [0, 1]])
    assert command("coins explain - --key 2,1", stdin="TH\nTT").out.endswith("Flip the coin at row 2, column 2.\n")
    assert command("coins explain - --key 2,1 --check 2,2", stdin="TH\nTT") == (0, "Right: row 2, column 2.\n", "")
    status, out, _ = command("coins explain - --check 1,1", stdin="TH\nTH")
    assert (status, "Count row 2 again" in out) == (1, True)


@pytest.mark.parametrize(("player", "part"), [("first", "flip"), ("second", "key")])
def test_either_part_can_be_practised(command, player, part):
    one, two, three = ((puzzle.coins, getattr(puzzle, part)) for puzzle in coins.random_puzzles(3, 4, 4, seed=1))
    lines = ["?", "x", "9 9", typed(*one), typed(two[0], two[1] ^ 1), typed(*two), "show", "q"]
    out = command(f"coins play --size 4 --seed 1 --player {player}", stdin="\n".join(lines)).out
    steps = ["rows 3-4: worth 2", "not a whole number", "Row 9 is off", "Right:", "Count columns 2, 4 again", "Right:"]
    steps += ["at row {}, column {}.".format(*typed(*three).split()), "first try in 1 of 3 rounds"]
    assert re.search(".*".join(steps), out, re.DOTALL)
    assert ("[" in out.split("Round 2")[0]) == (player == "first")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play --size 6", "no strategy exists for 36 coins: each key must own an equal share"),
        ("pdf --out . --size 6", "no strategy exists for 36 coins: each key must own an equal share"),
        ("pdf --out . --size 32", "has a strategy, but"),
        ("pdf --out . --size 4x6", "--size 4x6: no strategy exists for 24 coins"),
        ("pdf --out . --size 1x8", "has a strategy, but"),
        ("pdf --out . --size 4x", "such as 8 or 4x8"),
        ("pdf --out . --size 8 --board -", "not allowed with"),
        ("pdf --out . --count 2 --per-sheet 3 --size 2x16", "the most is 2"),
        ("pdf --out . --size 0", "at least 1"),
        ("pdf --out . --count 201", "at most 200"),
        ("pdf --out . --per-sheet 2", "add --count"),
        ("pdf --out . --count 2 --per-sheet 3 --size 16", "the most is 2"),
    ],
)
def test_what_cannot_be_printed_or_played_is_refused(command, words, cause):
    status, _, err = command(f"coins {words}")
    assert (status, cause in err, os.listdir()) == (2, True, []), err


def test_a_class_set_has_a_numbered_page_for_each_puzzle_and_one_of_answers(command):
    assert "Answers.pdf" in command("coins pdf --out . --count 3 --size 4 --seed 1").out
    puzzles = coins.random_puzzles(3, 4, 4, seed=1)
    for title, part in [("Key", "coins"), ("Problem", "flipped"), ("Solution", "coins")]:
        for number, (puzzle, (text, shown)) in enumerate(zip(puzzles, pages_of(f"{title}.pdf"), strict=True), 1):
            assert text.startswith(f"The coin-flip chessboard: {title} {number}\n")
            assert shown == getattr(puzzle, part).ravel().tolist()


def test_the_answers_of_the_largest_class_fit_on_one_page(tmp_path):
    puzzles = coins.random_puzzles(200, 2, 2, seed=1)
    ((text, _),) = pages_of(coins.write_class_set(puzzles, tmp_path, paper="letter")[3])
    for number, puzzle in enumerate(puzzles, 1):
        key, flip = (typed(puzzle.coins, square).replace(" ", ", ") for square in (puzzle.key, puzzle.flip))
        assert re.search(rf"\b{number}\. \({key}\) \({flip}\)", text)


@pytest.mark.parametrize(("per_sheet", "side"), [(1, 2), (2, 16), (4, 8)])
def test_problem_sheets_depend_on_the_flipped_coins_alone(tmp_path, per_sheet, side):
    puzzles, others = coins.random_puzzles(per_sheet + 1, side, side, seed=1), []
    for puzzle in puzzles:
        start = puzzle.flipped.copy()
        start.flat[puzzle.flip ^ 1] ^= True
        others.append(coins.make_puzzle(start, puzzle.key))
    first, second = (
        coins.write_class_set(each, tmp_path / name, per_sheet=per_sheet, paper="letter")[1]
        for name, each in [("a", puzzles), ("b", others)]
    )
    assert first.read_bytes() == second.read_bytes()
    (text, full), (_, rest) = pages_of(first)
    assert full + rest == np.ravel([puzzle.flipped for puzzle in puzzles]).tolist()
    assert text.count("row _____") == per_sheet


@pytest.mark.parametrize("size", ["4x8", "8x2", "16"])
def test_a_worksheet_has_all_that_the_lessons_method_needs(command, size):
    assert command("coins pdf --out . --count 2 --per-sheet 2 --seed 77 --size", size).status == 0
    rows, cols = (int(size.split("x")[end]) for end in (0, -1))
    ((text, shown),), ((answers, _),) = pages_of("Problem.pdf"), pages_of("Answers.pdf")
    assert text.count("Name: ___") == 1
    regions = re.findall(r"(column|row)s? ([\d, -]+) (\d) (right|down)", text)
    for number, board in enumerate(np.reshape(shown, (2, rows, cols)), 1):
        key = {"down": 1, "right": 1}
        for axis, lines, worth, way in regions[: len(regions) // 2]:
            spans = [[*map(int, span.split("-"))] for span in lines.split(", ")]
            heads = sum((board if axis == "row" else board.T)[span[0] - 1 : span[-1]].sum() for span in spans)
            key[way] += int(worth) * (heads % 2)
        assert f"{number}. ({key['down']}, {key['right']}) (" in answers


def test_the_answers_name_a_seed_only_if_it_repeats_the_set(command, tmp_path):
    def seed_shown():
        return re.findall(r"Seed: (.*)", next(pages_of("Answers.pdf"))[0])

    assert command("coins pdf --out . --count 2 --key 1,1").err.split()[1:] == seed_shown() != []
    command("coins pdf --out . --count 2 --key 1,1 --board - --force", stdin="HT\nTT")
    assert seed_shown() == []
    puzzles = coins.random_puzzles(3, 2, 4, seed=0)
    for chosen, seed in [(puzzles, ["0"]), (puzzles[::2], [])]:
        coins.write_class_set(chosen, tmp_path, force=True)
        assert seed_shown() == seed


def test_a_rectangle_can_be_practised(command):
    puzzle = coins.random_puzzle(4, 8, seed=1)
    assert "Right:" in command("coins play --size 4x8 --seed 1", stdin=typed(puzzle.coins, puzzle.flip)).out


def test_the_lesson_shades_each_region_of_three_boards_on_one_page(command):
    assert command("coins lesson --out . --paper letter").status == 0
    ((text, _),) = pages_of("Lesson.pdf")
    assert re.findall(r"^(\d) x \d:", text, re.MULTILINE) == ["2", "4", "8"]
    with pdfplumber.open("Lesson.pdf") as pdf:
        shaded = [square for square in pdf.pages[0].rects if square["fill"] and square["non_stroking_color"] == BLUE]
    assert len(shaded) == (2 * 4 + 4 * 16 + 6 * 64) // 2


def test_a_pdf_error_names_the_file_that_was_asked_for(command, monkeypatch):
    drafts = []

    def fill_the_disk(path, _content):
        drafts.append(path)
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    assert command("coins pdf --out round").err == f"gridpuzzle: {Path('round', 'Key.pdf')}: No space left on device\n"
    # On Windows, a file keeps the permissions of the folder in which it was made.
    assert ([draft.parent for draft in drafts], os.listdir("round")) == ([Path("round").resolve()], [])
