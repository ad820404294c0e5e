"""Computer players. They never see a Game, only its View and its Flips."""

from typing import Any, SupportsIndex

from gridpuzzle import _core
from gridpuzzle._arguments import Seed, instance, integer, seed_or_fresh
from gridpuzzle._pickles import unpickled
from gridpuzzle._values import Cell, added_attributes, set_attributes
from gridpuzzle.memory._view import Flip, PlainFlip, View, plain_flip


class Player:
    """Remembers the last `capacity` pieces that it saw and that are still on the board.

    None is a perfect memory, and 0 random play. It may join a game at any point. The seed names its guesses.
    Alone it plays for few moves, and against others for the most pairs.

    It turns an unknown piece, then its partner if it knows one, and otherwise another unknown piece. Alone, with a
    perfect memory and two or more trials, it never loses. Call `choose`, and show it every flip with `observe`.
    """

    def __init__(self, view: View, capacity: SupportsIndex | None = None, *, seed: Seed = None) -> None:
        self._engine = _core.new_player(instance("view", view, View)._engine, checked_capacity(capacity))
        self._random_state = seed_or_fresh(seed)
        # A copy or a pickle starts from the same view, and is shown the same flips.
        self._first_view = view
        self._capacity = None if capacity is None else checked_capacity(capacity)
        self._seen: list[PlainFlip] = []

    def choose(self, view: View) -> Cell:
        """The piece to turn next. A game that is over, or whose matches were not all observed, is an Error."""
        cell, self._random_state = self._engine.choose(instance("view", view, View)._engine, self._random_state)
        return cell

    def observe(self, flip: Flip) -> None:
        """Learns from a flip, whoever made it."""
        seen = plain_flip(flip)
        self._engine.observe(seen)
        self._seen.append(seen)

    def __eq__(self, other: object) -> bool:
        return self._history() == other._history() if isinstance(other, Player) else NotImplemented

    def _history(self) -> tuple[Any, ...]:
        return self._first_view, self._capacity, self._random_state, list(self._seen)

    def __getstate__(self) -> tuple[Any, ...]:
        own = ("_engine", "_first_view", "_capacity", "_random_state", "_seen")
        return 2, *self._history(), added_attributes(self, *own)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        with unpickled(state, newest=2) as (version, parts):
            view, capacity, random_state, seen, attributes = (*parts, {}) if version == 1 else parts
            Player.__init__(self, view, capacity, seed=random_state)
            for flip in seen:
                self._engine.observe(flip)
            self._seen = seen
            set_attributes(self, attributes)

    def __repr__(self) -> str:
        memory = "a perfect memory" if self._capacity is None else f"capacity {self._capacity}"
        return f"<memory.Player with {memory}, after {len(self._seen)} flips>"


def checked_capacity(capacity: SupportsIndex | None) -> int:
    return _core.PERFECT_MEMORY if capacity is None else integer("capacity", capacity)
