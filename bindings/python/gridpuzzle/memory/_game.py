"""One memory game."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from itertools import islice
from typing import Any, Literal, Self, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import Seed, integer, member, seed_or_fresh, wrong_type
from gridpuzzle._deal import DEFAULT_LETTERS, distinct_letters, letter_array, letters_in
from gridpuzzle._errors import Error
from gridpuzzle._pickles import unpickled
from gridpuzzle._values import Cell, CellLike, added_attributes, set_attributes
from gridpuzzle.memory._view import (
    STATUSES,
    Flip,
    Letter,
    LetterLike,
    Status,
    View,
    checked_letter,
    flip_from,
    summary,
    trials_or_none,
)

MAX_PIECES: int = _core.MAX_PIECES
MAX_PLAYERS: int = _core.MAX_PLAYERS

_MAX_CHARACTERS = 1 << 30


class Deal(StrEnum):
    """A `PAIRED` deal can always be cleared. A `RANDOM` one draws each letter alone, and usually leaves pieces over.

    The first needs an even number of pieces, 4 or more, and the second 2 or more. Either has two different letters.
    """

    PAIRED = auto()
    RANDOM = auto()


DealLike: TypeAlias = Deal | Literal["paired", "random"]
Trials: TypeAlias = SupportsIndex | None
Cards: TypeAlias = Iterable[LetterLike | Sequence[LetterLike]] | Mapping[Any, LetterLike]


class Game:
    """Letters lie face down. A move turns two pieces: equal ones leave the board, and others lose one trial each.

    The game is lost when a piece has used up its `trials`, which are 1 or more, or None for no limit. It is won when no
    equal pair is left. Among up to 8 `players`, a match scores a pair and keeps the turn, and a mismatch passes it on.
    The most pairs win, also when a piece's last trial ends the game early.

    `letters` is a string, which gives its whole characters, or any strs and ints; a repeated letter counts once. `deal`
    is a Deal or its name. A `layout` takes the place of `rows` and `cols`: its cells of 0 or less are holes. There may
    be 2**20 pieces, and the cells times the longest letter may be 2**30 characters.

    `seed` shows the seed of the deal, given or drawn, or None for a game that was laid out or restored. `str(game)`
    draws what a player sees.
    """

    _engine: _core.MemoryGame
    seed: int | None = None
    """The seed of the deal, given or drawn. None for a game that was laid out or restored."""

    def __init__(
        self,
        rows: SupportsIndex = 8,
        cols: SupportsIndex = 8,
        letters: Iterable[LetterLike] = DEFAULT_LETTERS,
        trials: Trials = 5,
        *,
        deal: DealLike = "paired",
        seed: Seed = None,
        players: SupportsIndex = 1,
        layout: ArrayLike | None = None,
    ) -> None:
        rows, cols, holes = (rows, cols, []) if layout is None else _shape_of(layout)
        settings = checked_settings(rows, cols, trials, deal, players)
        alphabet = [checked_letter(letter) for letter in distinct_letters(letters)]
        _check_room(settings[0] * settings[1], alphabet)
        chosen = seed_or_fresh(seed)
        self._engine = _core.deal_memory_game(settings, alphabet, holes, chosen)
        # A subclass may have a `seed` of its own.
        vars(self).setdefault("seed", chosen)

    @classmethod
    def from_letters(
        cls, letters: Iterable[Iterable[LetterLike | None]], trials: Trials = 5, *, players: SupportsIndex = 1
    ) -> Self:
        """Lays rows of letters out as given, such as `["AB", "BA"]`; None is a hole.

        If no two are equal, the game is already won.

        `trials` and `players` are as for `Game`.
        """
        if isinstance(letters, str) or not isinstance(letters, Iterable):
            raise wrong_type("letters", "a list of rows", letters)
        _arrays.refuse_masked("letters", letters)
        numbers: dict[Letter, int] = {}
        places: list[list[int]] = []
        for row in islice(letters, MAX_PIECES + 1):
            _arrays.refuse_masked("letters", row)
            places.append(
                [
                    _core.HOLE if letter is None else numbers.setdefault(checked_letter(letter), len(numbers))
                    for letter in letters_in(row)
                ]
            )
            if len(places[-1]) != len(places[0]):
                raise Error(f"row {len(places) - 1} has {len(places[-1])} letters, but row 0 has {len(places[0])}")
            settings = checked_settings(len(places), len(places[0]), trials, "paired", players)
        if not numbers:
            raise Error("a game needs at least one row of letters")
        _check_room(settings[0] * settings[1], numbers)
        return cls._of(_core.new_memory_game(settings, list(numbers), np.array(places, np.int32)))

    @classmethod
    def from_deck(
        cls,
        cards: Cards,
        trials: Trials = 5,
        *,
        seed: Seed = None,
        players: SupportsIndex = 1,
        layout: ArrayLike | None = None,
        rows: SupportsIndex | None = None,
        cols: SupportsIndex | None = None,
    ) -> Self:
        """Deals each card exactly twice. A card of two faces, such as `("cat", "Katze")`, is dealt once with each.

        A dict gives such cards too. The board is nearly square and just large enough, unless a `layout`, or `rows` and
        `cols`, give one. If that is too small for all the cards, the seed draws a sample of them.

        A nearly square board has holes at its end if need be. A face that is in two pairs is an Error. `trials` and
        `players` are as for `Game`.
        """
        if (rows is None) != (cols is None) or (rows is not None and layout is not None):
            raise Error("a deck takes rows and cols together, or a layout in their place")
        holes: list[Cell] | None = []
        if rows is None or cols is None:
            rows, cols, holes = (1, 1, None) if layout is None else _shape_of(layout)
        settings = checked_settings(rows, cols, trials, "paired", players)
        pairs = pairs_of(cards)
        _check_room(max(settings[0] * settings[1], 2 * len(pairs)), (face for pair in pairs for face in pair))
        chosen = seed_or_fresh(seed)
        game = cls._of(_core.deal_memory_deck(settings, pairs, holes, chosen))
        vars(game)["seed"] = chosen
        return game

    @classmethod
    def restore(cls, text: str | bytes) -> Self:
        """The game that `save` wrote, here or in C++ or JavaScript. Any other text is a ParseError."""
        if not isinstance(text, str | bytes):
            raise wrong_type("text", "a str or bytes", text)
        return cls._of(_restored(text))

    @classmethod
    def _of(cls, engine: _core.MemoryGame) -> Self:
        game = cls.__new__(cls)
        game._engine = engine
        return game

    def save(self) -> str:
        """The whole game as versioned text, at any point of a turn. It shows the hidden letters to whoever reads it.

        It does not hold what a computer player remembers.
        """
        return self._engine.save()

    def flip(self, cell: CellLike) -> Flip:
        """Turns a piece. The second flip of a turn settles it, and leaves no piece face up."""
        return flip_from(self._engine.flip(cell))

    def trials_left(self, cell: CellLike) -> int | None:
        """The game is lost when this many more mismatches hit the piece; 0 once it is removed, None for no limit."""
        return trials_or_none(self._engine.trials_left(cell))

    def copy(self) -> Self:
        """A game that goes on independently of this one."""
        game = self._of(self._engine.copy())
        set_attributes(game, added_attributes(self, "_engine"))
        return game

    @property
    def status(self) -> Status:
        """Playing, won or lost."""
        return STATUSES[self._engine.status()]

    @property
    def turn(self) -> int:
        """The seat of the player to move, from 0."""
        return self._engine.turn()

    @property
    def pairs(self) -> list[int]:
        """The pairs that each player has taken."""
        return self._engine.pairs()

    @property
    def view(self) -> View:
        """A snapshot of what a player may see. It takes time linear in the pieces."""
        return View._of(self._engine.view())

    @property
    def letters(self) -> NDArray[Any]:
        """Every letter as dealt, hidden or not, and None for a hole: for the program that runs the game."""
        alphabet, places = self._engine.letters()
        is_hole = places == _core.HOLE
        return letter_array([*alphabet, None] if is_hole.any() else alphabet)[np.where(is_hole, -1, places)]

    def __eq__(self, other: object) -> bool:
        return self._engine.equals(other._engine) if isinstance(other, Game) else NotImplemented

    def __getstate__(self) -> tuple[Any, ...]:
        return 2, self._engine.save(), added_attributes(self, "_engine")

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        with unpickled(state, newest=2) as (version, parts):
            if version == 1:
                alphabet, places, trials, face_up, moves = parts
                letters = [checked_letter(letter) for letter in alphabet]
                grids = np.array(places, np.int32), np.array(trials, np.int32)
                self._engine = _core.rebuild_memory_game(letters, *grids, face_up, moves, None)
            else:
                text, attributes = parts
                self._engine = _restored(text)
                set_attributes(self, attributes)

    def __str__(self) -> str:
        return self.view.draw()

    def __repr__(self) -> str:
        return f"<memory.Game {summary(self.view)}>"

    def _repr_svg_(self) -> str | None:
        return self.view._repr_svg_()


def checked_settings(
    rows: SupportsIndex, cols: SupportsIndex, trials: Trials, deal: DealLike, players: SupportsIndex = 1
) -> tuple[int, int, int, bool, int]:
    limit = _core.UNLIMITED_TRIALS if trials is None else integer("trials", trials)
    paired = member("deal", deal, Deal) is Deal.PAIRED
    settings = (integer("rows", rows), integer("cols", cols), limit, paired, integer("players", players))
    _core.check_memory_game(settings)
    return settings


def _check_room(cells: int, letters: Iterable[Letter]) -> None:
    """Every cell holds a copy of its letter, so a few long letters could fill the memory."""
    longest = max((len(letter) for letter in letters if isinstance(letter, str)), default=0)
    if cells * longest > _MAX_CHARACTERS:
        most = _MAX_CHARACTERS // cells
        raise Error(f"a letter has {longest} characters, but with {cells} cells the limit is {most}")


def _shape_of(layout: ArrayLike) -> tuple[int, int, list[Cell]]:
    grid = _arrays.whole_numbers("layout", layout, MAX_PIECES)
    rows, cols, *_ = checked_settings(grid.shape[0], grid.shape[1], None, "paired")
    return rows, cols, [divmod(place, cols) for place in np.flatnonzero(grid <= 0).tolist()]


def pairs_of(cards: Cards) -> list[tuple[Letter, Letter]]:
    return [_faces_of(card) for card in letters_in(cards.items() if isinstance(cards, Mapping) else cards)]


def _faces_of(card: Any) -> tuple[Letter, Letter]:
    faces = card if isinstance(card, tuple | list | np.ndarray) else (card, card)
    if len(faces) != 2:
        raise Error(f"a card has {len(faces)} faces, but must be one letter or a pair of two")
    return checked_letter(faces[0]), checked_letter(faces[1])


def _restored(text: str | bytes) -> _core.MemoryGame:
    return _core.restore_memory_game(text.encode(errors="surrogatepass") if isinstance(text, str) else text)
