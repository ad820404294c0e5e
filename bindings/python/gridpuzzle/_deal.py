"""Grids of random letters."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from itertools import islice
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from gridpuzzle import _core
from gridpuzzle._arguments import Seed, integer, seed_or_fresh, text, wrong_type
from gridpuzzle._errors import Error

DEFAULT_LETTERS: str = _core.DEFAULT_LETTERS
MAX_LETTERS = 1 << 20


def random_grid(
    rows: SupportsIndex, cols: SupportsIndex, letters: Iterable[Hashable] = DEFAULT_LETTERS, *, seed: Seed = None
) -> NDArray[Any]:
    """Random letters, uniform among the grids that hold two or more different ones. A repeated letter counts once.

    `letters` is a string, which gives its whole characters, or up to 2**20 hashable values.
    """
    distinct = distinct_letters(letters)
    return letter_array(distinct)[_deal(rows, cols, len(distinct), False, seed)]


def paired_grid(
    rows: SupportsIndex, cols: SupportsIndex, letters: Iterable[Hashable] = DEFAULT_LETTERS, *, seed: Seed = None
) -> NDArray[Any]:
    """A shuffle of pairs, shared evenly among the letters; the first letters take any extra pairs.

    `letters` is as for `random_grid`. The number of cells must be even.
    """
    distinct = distinct_letters(letters)
    return letter_array(distinct)[_deal(rows, cols, len(distinct), True, seed)]


def _deal(rows: SupportsIndex, cols: SupportsIndex, letters: int, paired: bool, seed: Seed) -> NDArray[np.int32]:
    return _core.deal(integer("rows", rows), integer("cols", cols), letters, paired, seed_or_fresh(seed))


def letters_in(letters: Iterable[Any]) -> list[Any]:
    """A string gives its whole characters. A set is sorted, since its own order changes from run to run."""
    if isinstance(letters, str):
        # Text past the limit goes unsplit, to be refused below.
        letters = letters if len(letters) > MAX_LETTERS else _core.split_letters(text("letters", letters))
    elif isinstance(letters, set | frozenset):
        letters = sorted(letters)
    elif not isinstance(letters, Iterable):
        raise wrong_type("letters", "a str or an iterable", letters)
    given = list(islice(letters, MAX_LETTERS + 1))
    if len(given) > MAX_LETTERS:
        raise Error(f"there are too many letters: the limit is {MAX_LETTERS}")
    return [letter.item() if isinstance(letter, np.str_ | np.integer) else letter for letter in given]


def distinct_letters(letters: Iterable[Any]) -> list[Any]:
    # From a generator, so that Ctrl-C need not wait for a million of them.
    return list(dict.fromkeys(letter for letter in letters_in(letters)))


def letter_array(letters: list[Any]) -> NDArray[Any]:
    """Strings or numbers get a dtype of their own if it keeps each of them as it is."""
    if set(map(type, letters)) in ({str}, {int}, {float}, {bool}):
        with suppress(OverflowError):
            if (array := np.array(letters)).tolist() == letters and type(array.item(0)) is type(letters[0]):
                return array
    return np.fromiter(letters, object, len(letters))
