"""Mechanics and deals of given tiles, as Python sees them. The rules themselves are tested in C++."""

import dataclasses
import pickle
from collections import Counter

import numpy as np
import pytest

import gridpuzzle as gp
from gridpuzzle import onet
from support import clears

LAYOUT = np.ones((5, 6), int)
LAYOUT[1, 2] = LAYOUT[3, 4] = onet.WALL
MIXED = [
    onet.Mechanics(ice=[(2, 2), (4, 0)], stones=[(1, 2)], gravity_cycle=["down", "left", "none"]),
    onet.Mechanics(regions=[((0, 0), (4, 2), "up"), ((0, 3), (4, 5), "right")], neighbours_match=False),
]


def test_ice_thaws_beside_a_move_and_falls_with_its_tile():
    cells = [[1, 4], [4, 1], [2, 3], [2, 3]]
    board = onet.Board(cells, onet.Rules(gravity="down"), onet.Mechanics(ice=[(0, 0), (2, 1)]))
    with pytest.raises(gp.IllegalMove, match=r"\(2, 1\) is frozen"):
        board.play((2, 1), (3, 1))
    assert board.play_with_shifts((2, 0), (3, 0)) == [((1, 0), (3, 0)), ((0, 0), (2, 0))]
    assert board.mechanics == onet.Mechanics(ice=[(2, 0)])
    assert board.connects((2, 1), (3, 1))


def test_stones_fall_and_the_cycle_turns():
    board = onet.Board([[-1, 0], [1, 1]], mechanics=onet.Mechanics(stones=[(0, 0)], gravity_cycle=["down", "up"]))
    board.play((1, 0), (1, 1))
    assert (board.to_numpy().tolist(), board.cleared) == ([[0, 0], [-1, 0]], True)
    assert board.mechanics == onet.Mechanics(stones=[(1, 0)], gravity_cycle=["up", "down"])


def test_four_rivers_neighbours_need_a_longer_path():
    mechanics = onet.Mechanics(neighbours_match=False)
    assert len(onet.Board([[1, 1]], mechanics=mechanics).path((0, 0), (0, 1))) == 4
    shut_in = onet.Board([[1, 1]], onet.Rules(outside=False), mechanics)
    assert (shut_in.moves(), shut_in.stuck, onet.solve(shut_in).verdict) == ([], True, "unsolvable")
    assert onet.rate(shut_in, 5).clear_share == 0


@pytest.mark.parametrize("mechanics", MIXED)
def test_a_deal_with_mechanics_has_them_and_can_be_cleared(mechanics):
    puzzle = onet.fill(LAYOUT, 5, seed=1, mechanics=mechanics)
    assert puzzle.board.mechanics == mechanics
    assert puzzle == onet.fill(LAYOUT, 5, seed=1, mechanics=mechanics)
    assert clears(puzzle.board, puzzle.solution)
    assert clears(puzzle.board, onet.solve(puzzle.board).moves)


@pytest.mark.parametrize("mechanics", MIXED)
def test_a_pickle_or_repr_of_any_position_plays_on_like_the_original(mechanics):
    puzzle = onet.fill(LAYOUT, 5, seed=2, mechanics=mechanics)
    board, keys = puzzle.board, set()
    for played, move in enumerate(puzzle.solution):
        for twin in (pickle.loads(pickle.dumps(board)), eval(repr(board), vars(onet)), onet.Board(board)):
            assert (twin, twin.key()) == (board, board.key())
            assert clears(twin, puzzle.solution[played:])
        keys.add(board.key())
        board.play(move)
    assert len(keys) == len(puzzle.solution)


def test_mechanics_are_part_of_a_position():
    cells = [[1, 1], [2, 2]]
    boards = [
        onet.Board(cells, None, mechanics) for mechanics in (None, onet.Mechanics(), onet.Mechanics(ice=[(0, 0)]))
    ]
    assert [boards.index(board.copy()) for board in boards] == [0, 0, 2]
    assert len({board.key() for board in boards}) == 2
    assert onet.Board(boards[2], mechanics=onet.Mechanics()) == boards[0]
    assert boards[0].mechanics == onet.Mechanics()


def test_added_mechanics_keep_the_rules_and_labels_of_a_board():
    board = onet.Board.from_labels(["ab", "cc"], onet.Rules(gravity="down"), groups=[["a", "b"]])
    board = onet.Board(board, mechanics=onet.Mechanics(ice=[(0, 0)]))
    board.play((1, 0), (1, 1))
    assert board.to_labels() == [[None, None], ["a", "b"]]


def test_drawings_show_ice_and_stones():
    cells = [[1, 1, -1]]
    boards = [
        onet.Board(cells, mechanics=onet.Mechanics(**how)) for how in ({}, {"ice": [(0, 0)]}, {"stones": [(0, 2)]})
    ]
    assert len({board.draw() for board in boards}) == len({board.to_svg() for board in boards}) == 3


def test_mechanics_take_arrays_and_are_values():
    mechanics = onet.Mechanics(ice=np.argwhere(np.eye(2))[::-1], regions=[[[0, 0], np.array([1, 1]), "up"]])
    assert {mechanics} == {onet.Mechanics(ice={(0, 0), (1, 1)}, regions=[((0, 0), (1, 1), onet.Gravity.UP)])}
    assert dataclasses.replace(mechanics, regions=()) == onet.Mechanics(ice=[(0, 0), (1, 1)])


@pytest.mark.parametrize(
    ("keywords", "error", "cause"),
    [
        ({"ice": [(1, 1)]}, gp.Error, r"\(1, 1\)"),
        ({"ice": [(5, 0)]}, gp.Error, r"\(5, 0\)"),
        ({"stones": [(0, 1)]}, gp.Error, r"\(0, 1\)"),
        ({"regions": [((0, 0), (1, 0), "up"), ((1, 0), (1, 1), "up")]}, gp.Error, r"\(1, 0\)"),
        ({"regions": [((0, 0), (1, 0), "up")], "gravity_cycle": ["up"]}, gp.Error, "gravity"),
        ({"gravity_cycle": ["dwon"]}, gp.Error, "'dwon', but must be one of"),
        ({"gravity_cycle": "down"}, TypeError, "gravity_cycle must be a list, not str"),
        ({"ice": (0, 0)}, TypeError, r"each cell of ice must be a pair \(row, col\), not int"),
        ({"ice": [(0.5, 0)]}, TypeError, "a row must be an int"),
        ({"ice": iter(lambda: (0, 0), None)}, gp.Error, "the limit is 3844"),
        ({"regions": [((0, 0), (1, 1))]}, TypeError, r"each region must be \(cell, cell, gravity\)"),
        ({"neighbours_match": "no"}, TypeError, "True or False"),
    ],
)
def test_bad_mechanics_are_refused_with_the_cause(keywords, error, cause):
    with pytest.raises(error, match=cause):
        onet.Board([[1, 1], [-1, 0]], mechanics=onet.Mechanics(**keywords))


@pytest.mark.parametrize("mechanics", [None, onet.Mechanics(ice=[(1, 1)])])
def test_a_given_set_of_tiles_is_dealt_however_it_is_listed(mechanics):
    counts = {3: 8, 40: 2, 7: 2}
    puzzle = onet.generate(3, 4, counts, seed=1, mechanics=mechanics)
    assert Counter(puzzle.board.to_numpy().flat) == counts
    assert clears(puzzle.board, puzzle.solution)
    assert onet.generate(3, 4, np.array([*Counter(counts).elements()])[::-1], seed=1, mechanics=mechanics) == puzzle


@pytest.mark.parametrize("mechanics", MIXED)
def test_a_band_takes_mechanics_and_a_given_set_of_tiles(mechanics):
    counts = {3: 8, 40: 6, 7: 6, 1: 4, 2: 4}
    puzzle = onet.fill(LAYOUT, counts, seed=1, mechanics=mechanics, band=onet.Band(0.2, 0.9, playouts=50))
    assert (puzzle.board.mechanics, Counter(puzzle.board.to_numpy().flat)) == (mechanics, counts | {onet.WALL: 2})
    assert 0.2 <= puzzle.rating.clear_share <= 0.9
    assert clears(puzzle.board, puzzle.solution)


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [
        ([1, 1], "2 tiles cannot be dealt"),
        ([1, 1, 1, 2], "odd number"),
        ([0, 0, 1, 1], "each tile is 0"),
        ([70000] * 4, "each tile is 70000"),
        ({1: 2**31 - 1}, "too many tiles"),
        ({1: -2}, "the count of kind 1 is -2"),
    ],
)
def test_a_set_of_tiles_that_does_not_fit_is_refused(tiles, cause):
    with pytest.raises(gp.Error, match=cause):
        onet.generate(2, 2, tiles)
