"""Grids of random letters."""

import itertools
from collections import Counter

import pytest

import gridpuzzle as gp


def test_a_paired_grid_gives_the_first_letters_the_extra_pairs():
    counts = Counter(gp.paired_grid(8, 8, seed=1).flat)
    assert counts == {"A": 12, "B": 12, "C": 10, "D": 10, "E": 10, "F": 10}


@pytest.mark.parametrize("deal", [gp.random_grid, gp.paired_grid])
def test_a_seed_names_one_grid_whatever_the_letters(deal):
    numbers = deal(4, 6, range(3), seed=5)
    for letters in ("猫犬鳥", [1, "one", (1, 1)], ["a\0", "b", "c"], [2**70, 1, 2]):
        assert deal(4, 6, letters, seed=5).tolist() == [[letters[n] for n in row] for row in numbers]
    assert deal(4, 6, "AABCA", seed=5).tolist() == deal(4, 6, {"C", "B", "A"}, seed=5).tolist()
    assert deal(8, 8).tolist() != deal(8, 8).tolist()


def test_a_random_grid_always_has_two_letters():
    assert {"".join(gp.random_grid(1, 2, "AB", seed=seed).flat) for seed in range(50)} == {"AB", "BA"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((3, 3), "odd"),
        ((2, 2, "AA"), "at least 2 different letters"),
        ((-2, 2), "-2"),
        ((10**6, 10**6), "limit"),
        ((2**40, 2), "rows is 1099511627776"),
        ((2, 2, itertools.count()), "too many letters"),
    ],
)
def test_impossible_deals_are_refused(arguments, cause):
    with pytest.raises(gp.Error, match=cause):
        gp.paired_grid(*arguments)


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_a_seed_has_64_bits(seed):
    with pytest.raises(gp.Error, match="seed is"):
        gp.paired_grid(2, 2, seed=seed)
