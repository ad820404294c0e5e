"""The three PDFs, read back by another library."""

import os
from pathlib import Path

import numpy as np
import pdfplumber
import pytest

import gridpuzzle as gp
from gridpuzzle import coins

ORANGE, PURPLE = (0xFF, 0x8C, 0x00), (0x9B, 0x59, 0xB6)
NAMES = ["Key.pdf", "Problem.pdf", "Solution.pdf"]


class Sheet:
    """A page's coins, and the squares that lie on each colour other than grey."""

    def __init__(self, path):
        with pdfplumber.open(path) as pdf:
            (page,) = pdf.pages
            self.size, self.text, self.words = (page.width, page.height), page.extract_text(), page.extract_words()
            shapes = page.curves + page.rects
            assert not page.images
        letters = [word for word in self.words if word["text"] in ("H", "T")]
        letters.sort(key=lambda word: (round(word["top"]), word["x0"]))
        rows = len({round(word["top"]) for word in letters})
        self.coins = np.reshape([word["text"] == "H" for word in letters], (rows, -1))
        self.marks = {}
        for shape in shapes:
            colour = tuple(round(255 * part) for part in np.atleast_1d(shape["non_stroking_color"]))
            if shape["fill"] and len(set(colour)) > 1:
                self.marks.setdefault(colour, []).extend(i for i, word in enumerate(letters) if holds(shape, word))


def holds(shape, word):
    return shape["x0"] < word["x0"] < shape["x1"] and shape["top"] < word["top"] < shape["bottom"]


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.parametrize(("rows", "cols"), [(2, 2), (4, 4), (8, 8), (16, 16), (4, 8), (16, 2), (2, 16)])
@pytest.mark.parametrize(("paper", "size"), [("a4", (595.3, 841.9)), ("letter", (612, 792))])
def test_the_key_found_from_the_problem_is_the_orange_coin(tmp_path, rows, cols, paper, size):
    puzzle = coins.random_puzzle(rows, cols, seed=rows)
    paths = coins.write_pdfs(puzzle, tmp_path / "new" / "folder", paper=paper)
    assert [path.name for path in paths] == NAMES
    key, problem, solution = map(Sheet, paths)

    named = np.bitwise_xor.reduce(np.flatnonzero(problem.coins))
    assert (key.marks, problem.marks) == ({ORANGE: [named]}, {})
    assert solution.marks == {ORANGE: [named], PURPLE: np.flatnonzero(key.coins != problem.coins).tolist()}
    assert key.coins.tolist() == solution.coins.tolist() == puzzle.coins.tolist()
    assert " ".join(map(str, range(1, cols + 1))) in problem.text
    for step in coins.explain(puzzle.coins, puzzle.key):
        region = f"{step.region} {step.region.stripe} {'down' if step.region.axis == 'rows' else 'right'}"
        assert f"{region} {step.heads} {'yes' if step.heads % 2 else 'no'}" in solution.text
        assert all(f"{region}\n" in sheet.text and "Name: ___" in sheet.text for sheet in (key, problem))
    assert solution.size == pytest.approx(size, abs=0.1)
    assert all(word["x1"] < size[0] - 36 and word["bottom"] < size[1] - 36 for word in solution.words + key.words)


@pytest.mark.parametrize("coin", [0, 1])
def test_both_marks_show_on_one_square_of_a_board_of_equal_coins(tmp_path, coin):
    solution = coins.write_pdfs(coins.make_puzzle(np.full((8, 8), coin), 9), tmp_path)[2]
    assert Sheet(solution).marks == {ORANGE: [9], PURPLE: [9]}


def test_the_problem_has_the_same_bytes_whichever_coin_was_flipped(tmp_path):
    puzzle = coins.random_puzzle(seed=1)
    start = puzzle.flipped.copy()
    start.flat[puzzle.flip ^ 1] ^= True
    coins.write_pdfs(puzzle, tmp_path / "a")
    coins.write_pdfs(coins.make_puzzle(start, puzzle.key), tmp_path / "b")
    a, b = contents(tmp_path / "a"), contents(tmp_path / "b")
    assert [a[name] == b[name] for name in NAMES] == [False, True, False]


def test_the_seed_that_was_shown_gives_the_same_bytes(command):
    first = command("coins pdf --out a")
    assert "Key.pdf goes to the first player" in first.out
    assert command("coins pdf --out b --seed", first.err.removeprefix("seed: ").strip()).err == ""
    assert contents("a") == contents("b")


@pytest.mark.parametrize("epoch", ["1700000000", "no number"])
def test_the_bytes_do_not_follow_source_date_epoch(tmp_path, monkeypatch, epoch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    coins.write_pdfs(coins.random_puzzle(seed=1), tmp_path / "a")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", epoch)
    coins.write_pdfs(coins.random_puzzle(seed=1), tmp_path / "b")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    assert os.environ["SOURCE_DATE_EPOCH"] == epoch


def test_a_given_board_and_key_are_printed(command):
    assert command("coins pdf --out . --board - --key 2,1", stdin="HT\nTT").err == ""
    assert (Sheet("Key.pdf").coins.tolist(), Sheet("Key.pdf").marks) == ([[1, 0], [0, 0]], {ORANGE: [2]})


def test_files_are_replaced_only_by_force(command):
    Path("Solution.pdf").write_text("mine")
    assert command("coins pdf --out .") == (
        2,
        "",
        "gridpuzzle: Solution.pdf exists already: add --force to replace it\n",
    )
    assert contents(".") == {"Solution.pdf": b"mine"}
    assert command("coins pdf --out . --force").status == 0
    assert sorted(contents(".")) == NAMES


def test_force_never_removes_a_folder(tmp_path):
    (tmp_path / "Problem.pdf").mkdir()
    with pytest.raises(IsADirectoryError):
        coins.write_pdfs(coins.random_puzzle(), tmp_path, force=True)
    assert os.listdir(tmp_path) == ["Problem.pdf"]


@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (2, 32), (32, 32)])
def test_other_shapes_are_refused(tmp_path, shape):
    with pytest.raises(gp.Error, match="cannot be printed"):
        coins.write_pdfs(coins.random_puzzle(*shape), tmp_path / "out")
    assert not os.listdir(tmp_path)
