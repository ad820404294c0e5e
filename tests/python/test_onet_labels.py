"""Boards of the caller's own values."""

import copy
import pickle
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest

import gridpuzzle as gp
from gridpuzzle import onet

SEASONS = ["spring", "summer", "autumn", "winter"]


def captions(picture):
    return [element.text for element in ElementTree.fromstring(picture).iter() if element.tag.endswith("text")]


def test_no_value_is_a_mark_unless_it_is_named():
    rows = [["nan", 0, "*", "#", "", (1, 2), -1, None], ["nan", 0, "*", "#", "", (1, 2), -1, "0"]]
    board = onet.Board.from_labels(rows)
    assert board.to_numpy().tolist() == [[1, 2, 3, 4, 5, 6, 7, 0], [1, 2, 3, 4, 5, 6, 7, 8]]
    assert board.to_labels() == rows


def test_with_other_marks_none_is_a_tile_or_a_wall():
    rows = [[None, ".", None, "#"]]
    board = onet.Board.from_labels(rows, empty=".", wall="#")
    board.play((0, 0), (0, 2))
    assert board.to_labels() == [[".", ".", ".", "#"]]
    assert onet.Board.from_labels(rows, empty=".", wall=None).to_numpy().tolist() == [[-1, 0, -1, 1]]


def test_equal_values_match_and_come_back_as_they_were():
    board = onet.Board.from_labels([[1, 1.0, True, float("nan"), float("nan")]])
    assert board.to_numpy().tolist() == [[1, 1, 1, 2, 2]]
    assert [*map(type, board.to_labels()[0])] == [int, float, bool, float, float]


def test_rows_may_be_strings_arrays_or_generators():
    expected = onet.Board([[1, 0], [2, 1]])
    assert onet.Board.from_labels(["A.", "BA"], empty=".") == expected
    assert onet.Board.from_labels(np.array([[5, 7], [np.nan, 5]]).T, empty=np.nan) == expected
    assert onet.Board.from_labels(iter(row) for row in [["x", None], ["y", "x"]]) == expected


def test_the_labels_of_a_group_match_and_each_falls_with_its_tile():
    rows = [["spring", "summer"], ["autumn", "winter"], ["fig", "fig"]]
    board = onet.Board.from_labels(rows, onet.Rules(gravity="down"), groups=[SEASONS])
    board.play((2, 0), (2, 1))
    assert board.to_labels() == [[None, None], *rows[:2]]
    board.play_with_shifts((2, 0), (2, 1))
    assert board.to_labels() == [[None, None], [None, None], rows[0]]


@pytest.mark.parametrize("gravity", onet.Gravity)
def test_a_move_takes_just_its_two_labels_under_any_gravity(gravity):
    puzzle = onet.generate(5, 6, 4, seed=1, rules=onet.Rules(gravity=gravity))
    rows = [[(puzzle.board[row, col], row, col) for col in range(6)] for row in range(5)]
    groups = [[label for row in rows for label in row if label[0] == kind] for kind in range(1, 5)]
    board = onet.Board.from_labels(rows, puzzle.board.rules, groups=groups)
    for a, b in puzzle.solution:
        before = board.to_labels()
        board.play(a, b)
        puzzle.board.play(a, b)
        after = board.to_labels()
        gone = Counter(label for row in before for label in row) - Counter(label for row in after for label in row)
        assert set(gone) == {before[row][col] for row, col in (a, b)}
        assert [[label[0] if label else 0 for label in row] for row in after] == puzzle.board.to_numpy().tolist()


@pytest.mark.parametrize(
    "duplicate",
    [
        copy.copy,
        onet.Board.copy,
        onet.Board,
        lambda it: onet.Board(it, it.rules),
        lambda it: pickle.loads(pickle.dumps(it)),
    ],
)
def test_a_copy_keeps_its_labels_apart(duplicate):
    rows = [["spring", "summer"], ["autumn", "winter"], ["fig", "fig"]]
    board = onet.Board.from_labels(rows, onet.Rules(gravity="down"), groups=[SEASONS])
    board.play((2, 0), (2, 1))
    twin = duplicate(board)
    twin.play((2, 0), (2, 1))
    assert (twin.to_labels()[2], board.to_labels()[2]) == (rows[0], rows[1])
    assert b"gridpuzzle.onet._" not in pickle.dumps(twin)


def test_a_labeled_grid_is_a_board_with_its_labels():
    grid = gp.read_grid("fig,kiwi,.\nkiwi,fig,#")
    board = onet.Board(grid, onet.Rules(max_turns=1))
    assert board == onet.Board(grid.cells, onet.Rules(max_turns=1))
    assert board.to_labels() == [["fig", "kiwi", None], ["kiwi", "fig", "#"]]
    assert onet.Board(grid.cells).to_labels() == grid.cells.tolist()


def test_a_picture_puts_each_label_on_its_own_kind():
    grid = gp.read_grid("fig,kiwi\nkiwi,plum")
    board = onet.Board(grid.cells)
    for picture in (board.to_svg(labels=grid.labels), board.to_svg(labels=grid.labels[1:]), onet.Board(grid).to_svg()):
        assert captions(picture) == ["fig", "kiwi", "kiwi", "plum"]
    assert captions(board.to_svg(labels=["", "kiwi", "plum"])) == ["1", "kiwi", "kiwi", "plum"]
    assert captions(onet.Board([[1, 2]]).to_svg(labels=["", "kiwi", "plum"])) == ["1", "kiwi"]
    assert captions(board.to_svg(labels=pickle.loads(pickle.dumps(grid)).labels)) == ["fig", "kiwi", "kiwi", "plum"]
    assert captions(onet.Board.from_labels([["<b>", 0, "\ud800"]]).to_svg()) == ["<b>", "0", "?"]


@pytest.mark.parametrize(
    ("rows", "keywords", "error", "cause"),
    [
        ([["a", ["b"]]], {}, TypeError, r"cell \(0, 1\) must be hashable, not list"),
        ("AB\nBA", {}, TypeError, "a list of rows"),
        ([1, 1], {}, TypeError, "row 0 must be a list"),
        ([{"a", "b"}], {}, TypeError, "row 0 must be a list, not set"),
        (["AB", "A"], {}, gp.Error, "row 1 has 1 cells, but row 0 has 2"),
        ([], {}, gp.Error, "0 x 0"),
        ([range(10**18)], {}, gp.Error, "the limit is 62"),
        (np.ma.masked_equal([[1, 0]], 0), {}, gp.Error, "masked"),
        (["AA"], {"empty": ".", "wall": "."}, gp.Error, "must differ"),
        (["AA"], {"groups": SEASONS}, TypeError, "each group must be a list of labels, not str"),
        (["AA"], {"groups": [["A", "B"], ["B", "C"]]}, gp.Error, "'B' is in two groups"),
        (["AA"], {"groups": [["A", None]]}, gp.Error, "None marks an empty cell or a wall"),
    ],
)
def test_bad_labels_are_refused(rows, keywords, error, cause):
    with pytest.raises(error, match=cause):
        onet.Board.from_labels(rows, **keywords)
