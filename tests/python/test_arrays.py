"""Arrays and lists are read exactly, or refused."""

import contextlib
import itertools
import tracemalloc
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

import gridpuzzle as gp
from gridpuzzle import coins, memory, onet

CELLS = [[1, 2, 0], [3, 0, 4]]


@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], *np.typecodes["Float"], ">i4", ">f8", object])
def test_every_dtype_order_and_stride_gives_the_same_board(dtype):
    array = np.array(CELLS, dtype)
    for view in (array, np.asfortranarray(array), array.T, array[::-1, ::-2], np.broadcast_to(array[0], (2, 3))):
        assert onet.Board(view).to_numpy().tolist() == view.tolist()


def test_rows_may_be_any_sequence_of_whole_numbers():
    rows = [(1, 2.0, False), np.array([3, 0, 4]), range(3), [np.uint64(1), Fraction(4, 2), Decimal(3)]]
    assert onet.Board(rows).to_numpy().tolist() == [*CELLS, [0, 1, 2], [1, 2, 3]]


def test_a_board_shares_no_memory_with_its_arrays():
    cells = np.array(CELLS, np.int16)
    board = onet.Board(cells)
    cells[:] = board.to_numpy()[:] = np.asarray(board)[:] = 9
    assert board == onet.Board(CELLS)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ([[1, 1.5]], r"cell \(0, 1\) of cells holds 1.5, which is not a whole number"),
        (np.array([[1, np.nan]]), "holds nan"),
        ([[1, float("inf")]], "holds inf"),
        ([[1], [70000]], r"cell \(1, 0\) of cells holds 70000"),
        (np.array([[65537]], np.uint32), "holds 65537"),
        (np.array([[2**64 - 1]], np.uint64), "holds 18446744073709551615"),
        (np.array([[32768]], np.float16), "holds 32768"),
        ([[10**5000]], "holds a number of 16610 bits"),
        ([[-2]], "holds -2"),
        ([[1, 1], [1]], "row 1 of cells has 1 cells, but row 0 has 2"),
        (np.ones(4), "2 dimensions, not 1"),
        (np.ones((2, 2, 2)), "2 dimensions, not 3"),
        ([], "0 x 0"),
        (np.broadcast_to(1, (10**8, 10**8)), "the limit is 62"),
        (np.ma.masked_equal(CELLS, 0), "masked"),
    ],
    ids=itertools.count(),
)
def test_what_a_cast_would_change_is_an_error(cells, cause):
    with pytest.raises(gp.Error, match=cause):
        onet.Board(cells)


@pytest.mark.parametrize("cells", [None, 3, "11", [1, 1], [["1", "1"]], [[None]], [[[1]]], np.array([[1j]]), {1: 1}])
def test_other_types_are_a_type_error(cells):
    with pytest.raises(TypeError, match="must"):
        onet.Board(cells)


def test_find_path_takes_any_whole_number_as_blocked():
    blocked = np.array([[1, 2**63, 1]], np.uint64)
    assert onet.find_path(blocked, (0, 0), (0, 2), onet.Rules(outside=False)) is None
    assert onet.find_path([[True, False, True]], (0, 0), (0, 2)) == [(0, 0), (0, 2)]
    with pytest.raises(gp.Error, match="not a whole number"):
        onet.find_path([[1, 0.5, 1]], (0, 0), (0, 2))


@pytest.mark.parametrize("dtype", ["?", *np.typecodes["AllInteger"], *np.typecodes["Float"], object])
def test_find_path_reads_an_array_of_any_dtype_order_and_stride(dtype):
    cells = (np.random.default_rng(1).random((5, 7)) < 0.4).astype(int)
    array = cells.astype(dtype)
    if array.dtype.kind == "f":
        array = -array  # minus zero is free too
    views = [lambda it: it, np.asfortranarray, np.transpose, lambda it: it[::-1, ::-2], lambda it: it[:, 1:]]
    forms = [array]
    if dtype is not object:
        unaligned = np.frombuffer(b"x" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)
        forms += [unaligned, array.astype(array.dtype.newbyteorder())]
    rules = onet.Rules(max_turns=3)
    for view in views:
        rows, ends = view(cells).tolist(), list(np.ndindex(view(cells).shape))
        expected = [onet.find_path(rows, (2, 1), end, rules) for end in ends]
        assert len({len(path or []) for path in expected}) > 3
        for form in map(view, forms):
            assert [onet.find_path(form, (2, 1), end, rules) for end in ends] == expected


@pytest.mark.parametrize("dtype", [bool, np.int64, np.float32])
def test_find_path_copies_no_array(dtype):
    cells = np.broadcast_to(np.zeros(1, dtype), (4096, 4096))
    tracemalloc.start()
    assert onet.find_path(cells, (7, 7), (7, 9)) == [(7, 7), (7, 9)]
    assert tracemalloc.get_traced_memory()[1] < 100_000
    tracemalloc.stop()


@pytest.mark.parametrize("cells", [[[1, 0.5, 1]], [[1, np.nan, 1]], [[1, np.inf, 1]], [[1.5, 0, 1]]])
def test_find_path_refuses_a_fraction_that_it_meets_in_an_array(cells):
    with pytest.raises(gp.Error, match=r"cell \(0, [01]\) of cells holds .*, which is not a whole number"):
        onet.find_path(np.array(cells, np.float16), (0, 0), (0, 2))


@given(arrays.arrays(arrays.scalar_dtypes(), arrays.array_shapes(min_dims=0, min_side=0, max_side=3)))
def test_any_array_is_read_exactly_or_refused(array):
    with contextlib.suppress(gp.Error, TypeError):
        assert onet.Board(array).to_numpy().tolist() == array.tolist()


small = st.integers(-2, 5)
anything = st.recursive(
    small | st.none() | st.booleans() | st.floats() | st.text(max_size=3) | st.sampled_from([2**31, -(2**63), 2**70]),
    lambda inner: st.lists(inner, max_size=4) | st.tuples(inner, inner),
    max_leaves=8,
)


@given(anything, anything, anything)
def test_any_arguments_give_a_result_or_a_clear_error(a, b, c):
    board = onet.Board([[1, 1], [2, 2]])
    calls = [
        lambda: onet.Board(a, b),
        lambda: board.connects(a, b),
        lambda: board.play(a),
        lambda: board.draw(a),
        lambda: board.to_svg(a, title=b, labels=c),
        lambda: onet.find_path(a, b, c),
        lambda: onet.generate(a, b, c),
        lambda: onet.solve(board, max_nodes=a, timeout=b),
        lambda: onet.Game(onet.Settings(layout=a, time_limit=b)).select(c),
        lambda: onet.Game.restore(a),
        lambda: gp.random_grid(2, 2, a, seed=b),
        lambda: gp.read_grid(a, empty=b, wall=c),
        lambda: memory.Game.from_letters(a).flip(b),
        lambda: memory.Game(a, b, c),
        lambda: coins.explain(a, b),
    ]
    for call in calls:
        with contextlib.suppress(gp.Error, TypeError):
            call()


def test_an_object_that_skipped_its_constructor_is_a_type_error():
    board = onet.Board.__new__(onet.Board)
    for call in (board.moves, lambda: board.connects((0, 0), (0, 1)), lambda: onet.solve(board), board.to_numpy):
        with pytest.raises(TypeError, match="without calling __init__"):
            call()
