"""How hard a memory game is: by simulation for any player, and exactly for best play."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import SupportsIndex

from gridpuzzle import _core
from gridpuzzle._arguments import MAX_COUNT, Seed, Stop, Timeout, integer, seed_or_fresh, timeout_seconds
from gridpuzzle._deal import DEFAULT_LETTERS, distinct_letters
from gridpuzzle.memory._game import DealLike, Trials, checked_settings
from gridpuzzle.memory._player import checked_capacity
from gridpuzzle.memory._view import LetterLike

_PIECES_IN_BATCH = 1 << 19


@dataclass(frozen=True)
class Simulation:
    """The totals of `simulate`, and its `seed`. A move is two flips, and `mean_moves` is over all games."""

    games: int
    wins: int
    win_rate: float
    mean_moves: float
    seed: int | None = field(default=None, compare=False)


def simulate(
    games: SupportsIndex,
    *,
    capacity: SupportsIndex | None = None,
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
    """Deals `games` games as `Game` does, and lets a new Player of that capacity play each.

    After `timeout` seconds, or once `stop()` is true, it counts the games finished so far. `progress(count)` is told of
    each further batch of games.
    """
    games = integer("games", games, 1, MAX_COUNT)
    settings = checked_settings(rows, cols, trials, deal)
    setup = (checked_capacity(capacity), settings, len(distinct_letters(letters)))
    random_state, seconds, start = seed_or_fresh(seed), timeout_seconds(timeout), time.monotonic()
    chosen, played, wins, moves = random_state, 0, 0, 0
    while played < games:
        wanted = min(games - played, _PIECES_IN_BATCH // (settings[0] * settings[1]) + 1)
        time_left = None if seconds is None else seconds - (time.monotonic() - start)
        count, won, mean_moves, random_state = _core.simulate(wanted, random_state, *setup, time_left, stop)
        played, wins, moves = played + count, wins + won, moves + round(mean_moves * count)
        if progress is not None:
            progress(count)
        if count < wanted:
            break
    return Simulation(played, wins, wins / max(played, 1), moves / max(played, 1), chosen)


def expected_moves(pairs: SupportsIndex) -> float:
    """The expected moves to clear distinct pairs with perfect memory and best play, exact but for rounding."""
    return _core.expected_moves(integer("pairs", pairs))
