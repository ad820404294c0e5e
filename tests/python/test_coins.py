"""The coin strategy, as Python sees it."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridpuzzle as gp
from gridpuzzle import coins

BOARD = coins.read_coins("TTHHTTHH THHTTTHT TTHHTTTH THHTTTHT TTHTTTTT TTHTTTTT TTHHHTHT TTHTHTTH")


@pytest.mark.parametrize(
    "board",
    [BOARD, BOARD.tolist(), BOARD.ravel(), BOARD.ravel().astype(int).tolist(), np.asfortranarray(BOARD, float)],
)
def test_every_form_of_a_board_gives_the_known_answer(board):
    assert (coins.find_key(board), coins.flip_for(board, 11)) == (52, 63)


@given(st.integers(0, 4), st.integers(0, 4), st.integers(0, 2**64 - 1))
def test_one_flip_names_the_key(row_bits, col_bits, seed):
    puzzle = coins.random_puzzle(2**row_bits, 2**col_bits, seed=seed)
    assert np.flatnonzero(puzzle.coins != puzzle.flipped).tolist() == [puzzle.flip]
    assert np.bitwise_xor.reduce(np.flatnonzero(puzzle.flipped)) == puzzle.key
    assert coins.make_puzzle(puzzle.coins, puzzle.key) == puzzle
    assert coins.square_of(puzzle.coins, coins.cell_of(puzzle.coins, puzzle.key)) == puzzle.key


def test_the_steps_count_the_heads_of_their_regions():
    steps = coins.explain(BOARD, 11)
    assert [step.heads for step in steps] == [8, 18, 9, 10, 13, 9]
    assert (str(steps[4].region), steps[4].region.axis) == ("rows 3-4, 7-8", coins.Axis.ROWS)
    for step in steps:
        assert (step.parity, step.key_bit, step.flip_bit) == (step.heads % 2, (1, 3) in step.region, True)


@pytest.mark.parametrize(
    ("board", "key", "cause"),
    [
        ([0, 1, 1], 0, "power of two"),
        ([], 0, "0 coins"),
        ([0, 2], 0, "holds 2, but a coin is 0"),
        (np.array([0, 256]), 0, "holds 256"),
        ([0, 0.5], 0, "not a whole number"),
        ([[0, 1], [1]], 0, "row 1"),
        ([0, 1], 2, "key 2 is off the board"),
        ([0, 1], -1, "key -1 is off the board"),
    ],
)
def test_boards_without_a_strategy_are_refused(board, key, cause):
    with pytest.raises(gp.Error, match=cause):
        coins.flip_for(board, key)


@pytest.mark.parametrize("text", ["ht\nTH", "1,0\r\n0,1", '[["H", "T"], ["T", "H"]]', "H\tT\nT\tH".encode("utf-16")])
def test_coins_are_read_as_boards_are(text):
    assert coins.read_coins(text).tolist() == [[True, False], [False, True]]
