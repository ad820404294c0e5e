"""A game with computers in some of its seats."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

from gridpuzzle import _core
from gridpuzzle._arguments import Seed, at_most, instance, integer, seed_or_fresh, wrong_type
from gridpuzzle._pickles import unpickled
from gridpuzzle._values import Cell, CellLike, added_attributes, set_attributes
from gridpuzzle.memory._game import MAX_PLAYERS, Game
from gridpuzzle.memory._player import checked_capacity
from gridpuzzle.memory._view import Flip, View, flip_from


class Party:
    """A copy of `game` with computers that see every flip. People take the other seats.

    `computers` gives the capacity of a Player for each of their seats, from 0: with `{1: 6, 2: None}`, seat 1 remembers
    six pieces and seat 2 all. A seat that the game lacks is an Error.

    A computer takes a known pair at once. Against one rival it also weighs what a turn gives away, by the strategy of
    Zwick and Paterson, but never passes straight after a pass. `seed` names the computers' guesses, and shows the one
    that was given or drawn.
    """

    seed: int
    """The seed of the computers' guesses, given or drawn."""

    def __init__(self, game: Game, computers: Mapping[Any, SupportsIndex | None], *, seed: Seed = None) -> None:
        if not isinstance(computers, Mapping):
            raise wrong_type("computers", "a dict of seats and capacities", computers)
        given = at_most("computers", computers.items(), MAX_PLAYERS)
        seats = sorted((integer("seat", seat), checked_capacity(capacity)) for seat, capacity in given)
        self.seed = seed_or_fresh(seed)
        self._engine = _core.new_memory_party(instance("game", game, Game)._engine, seats, self.seed)
        # A copy or a pickle starts as this did, and plays the same flips. None is a computer's own choice.
        self._start = Game._of(game._engine.copy()), dict(seats), self.seed
        self._flips: list[Cell | None] = []

    def flip(self, cell: CellLike) -> Flip:
        """Turns a piece for the seat whose turn it is, as `Game.flip` does."""
        flip = flip_from(self._engine.flip(cell))
        if flip.first is not None:
            self._flips.append(flip.cell)
        return flip

    def play_computer(self) -> Flip:
        """Lets the computer turn one piece. Unless `computer_to_move`, that is an Error."""
        flip = self._engine.play_computer()
        self._flips.append(None)
        return flip_from(flip)

    def is_computer(self, seat: SupportsIndex) -> bool:
        """Whether a computer has that seat, counted from 0."""
        return self._engine.is_computer(integer("seat", seat))

    @property
    def computer_to_move(self) -> bool:
        """Whether it is a computer's turn. False once the game is over."""
        return self._engine.computer_to_move()

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, to save or to reveal. Flips on it leave the party alone."""
        return Game._of(self._engine.game())

    @property
    def view(self) -> View:
        """A snapshot of what a player may see."""
        return View._of(self._engine.view())

    def __eq__(self, other: object) -> bool:
        return (
            (self._start, self._flips) == (other._start, other._flips) if isinstance(other, Party) else NotImplemented
        )

    def __getstate__(self) -> tuple[Any, ...]:
        return 1, self._start, list(self._flips), added_attributes(self, "_engine", "_start", "_flips")

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        with unpickled(state, newest=1) as (_, ((game, computers, seed), flips, attributes)):
            Party.__init__(self, game, computers, seed=seed)
            for cell in flips:
                if cell is None:
                    Party.play_computer(self)
                else:
                    Party.flip(self, cell)
            set_attributes(self, attributes)

    def __str__(self) -> str:
        return self.view.draw()

    def __repr__(self) -> str:
        return f"<memory.Party with computers in seats {[*self._start[1]]}, after {len(self._flips)} flips>"

    def _repr_svg_(self) -> str | None:
        return self.view._repr_svg_()
