"""One memory game."""

from collections.abc import Iterable
from enum import StrEnum, auto
from itertools import islice
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from gridpuzzle import _core
from gridpuzzle._arguments import integer, member, seed_or_fresh, wrong_type
from gridpuzzle._deal import DEFAULT_LETTERS, distinct_letters, letter_array, letters_in
from gridpuzzle._errors import Error
from gridpuzzle._values import Cell
from gridpuzzle.memory._view import (
    PICKLE_VERSION,
    STATUSES,
    Flip,
    Letter,
    Status,
    View,
    checked_letter,
    flip_from,
    summary,
    unpickled,
)

MAX_PIECES: int = _core.MAX_PIECES


class Deal(StrEnum):
    """A paired deal can always be cleared. A random one draws each letter alone, and may leave single pieces over."""

    PAIRED = auto()
    RANDOM = auto()


class Game:
    """Letters lie face down, and each piece survives `trials` mismatches less one. A letter is a str or an int."""

    def __init__(
        self,
        rows: int = 8,
        cols: int = 8,
        letters: Iterable[Letter] = DEFAULT_LETTERS,
        trials: int = 5,
        *,
        deal: Deal | str = "paired",
        seed: int | None = None,
    ) -> None:
        rows, cols, trials = checked_size(rows, cols, trials)
        alphabet = distinct_letters(letters)
        places = _core.deal(rows, cols, len(alphabet), is_paired(deal), seed_or_fresh(seed))
        self._lay_out(alphabet, places, trials)

    def _lay_out(self, alphabet: list[Any], places: NDArray[np.int32], trials: int) -> None:
        self._alphabet = [checked_letter(letter) for letter in alphabet]
        self._places = places
        self._engine = _core.new_memory_game(self._alphabet, places, trials)

    @classmethod
    def from_letters(cls, letters: Iterable[Iterable[Letter]], trials: int = 5) -> Self:
        """Lays rows of letters out as given, such as `["AB", "BA"]`. If no two are equal, the game is already won."""
        if isinstance(letters, str) or not isinstance(letters, Iterable):
            raise wrong_type("letters", "a list of rows", letters)
        numbers: dict[Letter, int] = {}
        places: list[list[int]] = []
        for row in islice(letters, MAX_PIECES + 1):
            places.append([numbers.setdefault(checked_letter(letter), len(numbers)) for letter in letters_in(row)])
            if len(places[-1]) != len(places[0]):
                raise Error(f"row {len(places) - 1} has {len(places[-1])} letters, but row 0 has {len(places[0])}")
            checked_size(len(places), len(places[0]), trials)
        if not places:
            raise Error("a game needs at least one row of letters")
        game = cls.__new__(cls)
        game._lay_out(list(numbers), np.array(places, np.int32), trials)
        return game

    def flip(self, cell: Cell) -> Flip:
        """Turns a piece. The second flip of a turn settles it, and leaves no piece face up."""
        return flip_from(self._engine.flip(cell))

    def trials_left(self, cell: Cell) -> int:
        """The game is lost when this many more mismatches hit the piece; 0 once it is removed."""
        return self._engine.trials_left(cell)

    def copy(self) -> Self:
        """A game that goes on independently of this one."""
        game = type(self).__new__(type(self))
        vars(game).update(vars(self), _engine=self._engine.copy())
        return game

    @property
    def status(self) -> Status:
        """Playing, won or lost."""
        return STATUSES[self._engine.status()]

    @property
    def view(self) -> View:
        """A snapshot of what a player may see."""
        return View._of(self._engine.view())

    @property
    def letters(self) -> NDArray[Any]:
        """Every letter as dealt, hidden or not: for the program that runs the game, not for a player."""
        return letter_array(self._alphabet)[self._places]

    def __eq__(self, other: object) -> bool:
        return self._engine.equals(other._engine) if isinstance(other, Game) else NotImplemented

    def __getstate__(self) -> tuple[Any, ...]:
        view = self._engine.view()
        face_up = view.face_up()
        progress = (view.trials().tolist(), face_up and face_up[0], view.moves())
        return PICKLE_VERSION, self._alphabet, self._places.tolist(), *progress

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._alphabet, places, trials, face_up, moves = unpickled(state)
        self._places = np.array(places, np.int32)
        trials = np.array(trials, np.int32)
        self._engine = _core.restore_memory_game(self._alphabet, self._places, trials, face_up, moves)

    def __str__(self) -> str:
        return self.view.draw()

    def __repr__(self) -> str:
        return f"<memory.Game {summary(self.view)}>"


def checked_size(rows: int, cols: int, trials: int) -> tuple[int, int, int]:
    size = (integer("rows", rows), integer("cols", cols), integer("trials", trials))
    _core.check_memory_game(*size)
    return size


def is_paired(deal: Deal | str) -> bool:
    return member("deal", deal, Deal) is Deal.PAIRED
