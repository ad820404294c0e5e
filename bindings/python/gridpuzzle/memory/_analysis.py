"""How hard a memory game is: by simulation for any player, and exactly for best play."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, SupportsIndex

import numpy as np

from gridpuzzle import _core
from gridpuzzle._arguments import MAX_COUNT, Seed, Stop, Timeout, at_most, integer, seed_or_fresh, timeout_seconds
from gridpuzzle._deal import DEFAULT_LETTERS, distinct_letters
from gridpuzzle._errors import Error
from gridpuzzle.memory._game import MAX_PLAYERS, DealLike, Trials, checked_settings
from gridpuzzle.memory._player import checked_capacity
from gridpuzzle.memory._view import LetterLike

_PIECES_IN_BATCH = 1 << 19


@dataclass(frozen=True)
class Simulation:
    """The totals of `simulate`: the `games` finished, the `wins` among them, and the `win_rate` from 0 to 1.

    A move is two flips, and `mean_moves` is over all games, won or lost. With several players, `wins` are the games in
    which seat 0 took the most pairs alone, and `ties` those in which it shared the lead. `seed` repeats the result, and
    takes no part in `==`.
    """

    games: int
    wins: int
    win_rate: float
    mean_moves: float
    ties: int = 0
    seed: int | None = field(default=None, compare=False)


def simulate(
    games: SupportsIndex,
    *,
    capacity: SupportsIndex | Iterable[SupportsIndex | None] | None = None,
    players: SupportsIndex = 1,
    seed: Seed = None,
    rows: SupportsIndex = 8,
    cols: SupportsIndex = 8,
    letters: Iterable[LetterLike] = DEFAULT_LETTERS,
    trials: Trials = 5,
    deal: DealLike = "paired",
    timeout: Timeout = None,
    stop: Stop = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Deals `games` games as `Game` does of `rows`, `cols`, `letters`, `trials` and `deal`, and lets a Player play
    each.

    It remembers `capacity` pieces, or all for None. Several `players` play as a Party, and seat 0 always begins. They
    all have that capacity, or it has one for each seat, such as `(6, None)`.

    After `timeout` seconds, or once `stop()` is true, it counts the games finished so far. `progress(count)` is told of
    each further batch of games.
    """
    games = integer("games", games, 1, MAX_COUNT)
    settings = checked_settings(rows, cols, trials, deal, players)
    capacities, setup = _capacities(capacity, settings[4]), (settings, len(distinct_letters(letters)))
    random_state, seconds, start = seed_or_fresh(seed), timeout_seconds(timeout), time.monotonic()
    chosen, played, wins, ties, moves = random_state, 0, 0, 0, 0
    while played < games:
        wanted = min(games - played, _PIECES_IN_BATCH // (settings[0] * settings[1]) + 1)
        time_left = None if seconds is None else seconds - (time.monotonic() - start)
        rest = (*setup, time_left, stop)
        if len(capacities) == 1:
            count, won, mean_moves, random_state = _core.simulate(wanted, random_state, capacities[0], *rest)
            tied, moved = 0, round(mean_moves * count)
        else:
            seats = [*enumerate(capacities)]
            count, won, tied, moved, random_state = _core.simulate_party(wanted, random_state, seats, *rest)
        played, wins, ties, moves = played + count, wins + won, ties + tied, moves + moved
        if progress is not None:
            progress(count)
        if count < wanted:
            break
    return Simulation(played, wins, wins / max(played, 1), moves / max(played, 1), ties, chosen)


def _capacities(capacity: Any, players: int) -> list[int]:
    is_one = isinstance(capacity, str | bytes) or not np.iterable(capacity)
    given = [capacity] * players if is_one else at_most("capacity", capacity, MAX_PLAYERS)
    if len(given) != players:
        raise Error(f"capacity has a length of {len(given)}, but players is {players}: give one for each seat")
    return [*map(checked_capacity, given)]


def expected_moves(pairs: SupportsIndex) -> float:
    """The expected moves to clear distinct pairs with perfect memory and best play, exact but for rounding."""
    return _core.expected_moves(integer("pairs", pairs))
