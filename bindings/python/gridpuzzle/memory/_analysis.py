"""How hard a memory game is: by simulation for any player, and exactly for best play."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gridpuzzle import _core
from gridpuzzle._arguments import MAX_COUNT, Stop, integer, seed_or_fresh, timeout_seconds
from gridpuzzle._deal import DEFAULT_LETTERS, distinct_letters
from gridpuzzle.memory._game import Deal, checked_size, is_paired
from gridpuzzle.memory._player import checked_capacity
from gridpuzzle.memory._view import Letter

_PIECES_IN_BATCH = 1 << 19


@dataclass(frozen=True)
class Simulation:
    """The totals of `simulate`. A move is two flips, and `mean_moves` is over all games, won or lost."""

    games: int
    wins: int
    win_rate: float
    mean_moves: float


def simulate(
    games: int,
    *,
    capacity: int | None = None,
    seed: int | None = None,
    rows: int = 8,
    cols: int = 8,
    letters: Iterable[Letter] = DEFAULT_LETTERS,
    trials: int = 5,
    deal: Deal | str = "paired",
    timeout: float | None = None,
    stop: Stop = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Deals `games` games as `Game` does, and lets a new Player of that capacity play each.

    After `timeout` seconds, or once `stop()` is true, it counts the games finished so far. `progress(count)` is told of
    each further batch of games.
    """
    games = integer("games", games, 1, MAX_COUNT)
    rows, cols, trials = checked_size(rows, cols, trials)
    setup = (checked_capacity(capacity), rows, cols, trials, is_paired(deal), len(distinct_letters(letters)))
    random_state, seconds, start = seed_or_fresh(seed), timeout_seconds(timeout), time.monotonic()
    played = wins = moves = 0
    while played < games:
        wanted = min(games - played, _PIECES_IN_BATCH // (rows * cols) + 1)
        time_left = None if seconds is None else seconds - (time.monotonic() - start)
        count, won, mean_moves, random_state = _core.simulate(wanted, random_state, *setup, time_left, stop)
        played, wins, moves = played + count, wins + won, moves + round(mean_moves * count)
        if progress is not None:
            progress(count)
        if count < wanted:
            break
    return Simulation(played, wins, wins / max(played, 1), moves / max(played, 1))


def expected_moves(pairs: int) -> float:
    """The expected moves to clear distinct pairs with perfect memory and best play, exact but for rounding."""
    return _core.expected_moves(integer("pairs", pairs))
