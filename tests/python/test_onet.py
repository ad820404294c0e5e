"""Boards, deals, the solver and ratings, as Python sees them. The rules themselves are tested in C++."""

import doctest
import pickle
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

import gridpuzzle as gp
from gridpuzzle import onet
from support import DATA, clears, golden_deals

rules = st.builds(onet.Rules, max_turns=st.integers(0, 3), outside=st.booleans(), gravity=st.sampled_from(onet.Gravity))
boards = st.builds(onet.Board, arrays(int, array_shapes(min_dims=2, max_dims=2), elements=st.integers(-1, 3)), rules)


def test_a_seed_names_the_same_board_as_in_cpp():
    for rows, cols, kinds, seed, gravity, tiles in golden_deals():
        puzzle = onet.generate(rows, cols, kinds, seed=seed, rules=onet.Rules(gravity=gravity))
        assert puzzle.board.to_numpy().ravel().tolist() == tiles
        assert clears(puzzle.board, puzzle.solution)


def test_a_fresh_seed_is_kept_with_its_puzzle():
    puzzle = onet.generate(6, 8, 6)
    assert onet.generate(6, 8, 6, seed=puzzle.seed) == puzzle != onet.generate(6, 8, 6)


def test_fill_keeps_holes_and_walls():
    puzzle = onet.fill([[1, 0, 1], [1, -1, 1]], 2, seed=1)
    assert np.sign(puzzle.board).tolist() == [[1, 0, 1], [1, -1, 1]]
    assert clears(puzzle.board, puzzle.solution)


@given(boards)
def test_moves_links_and_paths_agree(board):
    pairs = combinations(np.ndindex(board.rows, board.cols), 2)
    linked = [(a, b) for a, b in pairs if board[a] == board[b] > 0 and onet.find_path(board, a, b)]
    assert sorted(tuple(sorted(move)) for move in board.moves()) == linked
    assert all(board.connects(b, a) and board.path(a, b)[0] == a for a, b in linked)
    assert board.stuck == (not linked and not board.cleared)


@given(boards)
def test_text_and_repr_read_back(board):
    assert onet.Board.parse(str(board), board.rules) == board
    assert eval(repr(board), vars(onet)) == board


def test_a_path_may_use_the_ring():
    board = onet.Board([[1, 2, 1], [2, 3, 3]])
    assert board.path((0, 0), (0, 2)) == [(0, 0), (-1, 0), (-1, 2), (0, 2)]
    assert onet.Board(board, onet.Rules(outside=False)).path((0, 0), (0, 2)) is None


def test_a_move_is_two_cells_or_one_pair_in_any_sequence():
    board = onet.Board([[1, 1], [2, 2], [3, 3], [4, 4]])
    board.play((0, 0), (0, 1))
    board.play(((1, 0), (1, 1)))
    board.play(b=[2, 0], a=np.array([2, 1], np.uint8))
    assert board.tiles_left == 2


def test_whatever_takes_two_cells_takes_a_move():
    board = onet.Board.parse("2 .\n1 1", onet.Rules(gravity="down"))
    (move,) = board.moves()
    assert board.connects(move)
    assert board.path(np.array(move)) == board.path(*move) == list(move)
    assert board.play_with_shifts(move) == [((0, 0), (1, 0))]
    with pytest.raises(TypeError, match="but got 1 cell"):
        board.connects((0, 0))


def test_a_board_has_the_shape_of_its_array():
    board = onet.Board([[1, 0, 1], [0, 0, 0]])
    assert board.shape == board.to_numpy().shape == (2, 3)


def test_keys_are_equal_exactly_when_boards_are():
    cells = [[1, 1, 2, 2], [0, 0, 3, 3]]
    changed = [onet.Rules(max_turns=1), onet.Rules(outside=False), onet.Rules(gravity="up")]
    boards = [onet.Board(cells), onet.Board(np.reshape(cells, (4, 2))), *(onet.Board(cells, each) for each in changed)]
    numbers = {board.key(): number for number, board in enumerate(boards)}
    assert [numbers[board.copy().key()] for board in boards] == [0, 1, 2, 3, 4]
    one, other = onet.Board(cells), onet.Board(cells)
    for first, second in zip(moves := one.moves(), reversed(moves), strict=True):
        one.play(first)
        other.play(second)
        assert (one.key() == other.key()) == (one == other)
        assert one.key() not in numbers


def test_a_rating_shows_the_seed_that_repeats_it():
    board = onet.generate(8, 18, 36, seed=1).board
    rating = onet.rate(board, 20)
    assert onet.rate(board, 20, seed=rating.seed) == rating
    assert onet.rate(board, 1, seed=5).seed == pickle.loads(pickle.dumps(onet.rate(board, 1, seed=5))).seed == 5


def test_the_help_of_a_board_says_how_to_begin():
    example = doctest.DocTestParser().get_doctest(onet.Board.__doc__, dict(vars(onet)), "Board", None, None)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert failed == 0 < attempted


def test_falling_tiles_are_reported():
    board = onet.Board.parse("2 .\n1 1\n3 3", onet.Rules(gravity="down"))
    assert board.play_with_shifts((1, 0), (1, 1)) == [((0, 0), (1, 0))]
    assert str(board) == ". .\n2 .\n3 3\n"


@pytest.mark.parametrize(
    ("cells", "error", "cause"),
    [
        ([(0, 0), (0, 1)], gp.IllegalMove, "different kinds"),
        ([(0, 0), (0, 0)], gp.IllegalMove, "itself"),
        ([(0, 0), (-1, -1)], gp.Error, "row -1 is off the board"),
        ([(0, 0), (2**32, 0)], gp.Error, "off any board"),
        ([(0, 0), (1.0, 1)], TypeError, "is an int, not float"),
        ([(0, 0), (1, 1, 1)], TypeError, "a pair"),
        ([], TypeError, "expected 2 cells"),
    ],
)
def test_a_refused_move_changes_nothing(cells, error, cause):
    board = onet.Board([[1, 2], [2, 1]])
    with pytest.raises(error, match=cause):
        board.play(*cells)
    assert board == onet.Board([[1, 2], [2, 1]])


def test_rules_take_members_or_names_and_refuse_the_rest():
    assert onet.Rules(gravity="down") == onet.Rules(gravity=onet.Gravity.DOWN) != onet.Rules()
    with pytest.raises(gp.Error, match="one of none, down"):
        onet.Rules(gravity="sideways")
    with pytest.raises(gp.Error, match="max_turns is -1"):
        onet.Rules(max_turns=-1)
    with pytest.raises(TypeError, match="True or False"):
        onet.Rules(outside="no")


def test_the_solver_gives_the_known_verdicts():
    for line in (DATA / "deals-8x18.txt").read_text().splitlines()[:100]:
        tiles, verdict = line.split()[:2]
        board = onet.Board(np.reshape([int(tile, 36) + 1 for tile in tiles], (8, 18)))
        found = onet.solve(board)
        assert found.verdict is onet.Verdict(verdict)
        assert clears(board, found.moves) == (verdict == "solvable")


def test_the_solver_names_odd_kinds_and_keeps_to_its_nodes():
    assert onet.solve(onet.Board([[1, 1, 5, 2]])).odd_kinds == [2, 5]
    found = onet.solve(onet.generate(8, 18, 36, seed=1).board, max_nodes=1)
    assert (found.verdict, found.moves, found.nodes) == (onet.Verdict.UNKNOWN, [], 1)


def test_a_deal_in_a_band_has_its_rating():
    puzzle = onet.generate(8, 18, 36, seed=1, band=onet.Band(0.2, 0.4, playouts=50))
    assert 0.2 <= puzzle.rating.clear_share <= 0.4
    assert clears(puzzle.board, puzzle.solution)
    assert onet.rate(onet.Board([[1, 1]]), 7) == onet.Rating(clear_share=1, mean_moves=1, playouts=7, effort=1, risk=0)
    with pytest.raises(gp.Error, match="none of 3 deals"):
        onet.generate(2, 2, 1, band=onet.Band(0, 0.5, max_deals=3))
