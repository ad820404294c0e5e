"""Times the Gymnasium environments beside POPGym's ConcentrationEasy, and measures the memory of a vector of games.

Actions are random and drawn beforehand. Resets are inside the time.
"""

import argparse
import json
import platform
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import psutil
from popgym.envs.concentration import ConcentrationEasy

import gridpuzzle.envs  # noqa: F401  # registers the environments

GAMES = 1024
TASKS: dict[str, tuple[str, dict[str, Any]]] = {
    "Memory, 4 x 13": ("Memory", {"rows": 4, "cols": 13, "kinds": 13}),
    "Onet, easy": ("Onet", {}),
    "Onet, 8 x 18": ("Onet", {"rows": 8, "cols": 18, "kinds": 36}),
    "Coins, 8 x 8": ("Coins", {}),
}


def make(task: str, games: int | None = None) -> Any:
    name, settings = f"gridpuzzle/{TASKS[task][0]}-v0", TASKS[task][1]
    return gymnasium.make_vec(name, games, **settings) if games else gymnasium.make(name, **settings).unwrapped


def play(env: Any, actions: Any) -> None:
    env.reset(seed=1)
    if isinstance(env, gymnasium.vector.VectorEnv):
        for row in actions:
            env.step(row)
        return
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()


def draw_actions(env: Any, steps: int, masked: bool) -> Any:
    """For one game or many. Legal ones are found by playing, and the seed then repeats those games."""
    rng, is_vector = np.random.default_rng(1), isinstance(env, gymnasium.vector.VectorEnv)
    space = env.single_action_space if is_vector else env.action_space
    actions = rng.integers(space.n, size=(steps, GAMES) if is_vector else steps)
    env.reset(seed=1)
    for step in range(steps if masked else 0):
        mask = env.action_masks()
        actions[step] = (mask * (1 + rng.random(mask.shape))).argmax(axis=-1)
        _, _, terminated, truncated, _ = env.step(actions[step])
        if not is_vector and (terminated or truncated):
            env.reset()
    return actions if is_vector else actions.tolist()


def steps_a_second(steps: int, rounds: int) -> dict[tuple[str, str, str], float]:
    """The best of the rounds, in which all take turns, so that a slow spell hits each."""
    runs: dict[tuple[str, str, str], tuple[Callable[[], None], int]] = {}
    popgym = ConcentrationEasy()
    runs["POPGym", "any", "one"] = partial(play, popgym, draw_actions(popgym, steps, masked=False)), steps
    for task in TASKS:
        for kind, games, count in (("one", None, steps), ("many", GAMES, steps // 50)):
            for choice in ("any", "legal"):
                env = make(task, games)
                actions = draw_actions(env, count, masked=choice == "legal")
                runs[task, choice, kind] = partial(play, env, actions), np.size(actions)
    best = dict.fromkeys(runs, 0.0)
    for _ in range(rounds):
        for key, (run, count) in runs.items():
            start = time.perf_counter()
            run()
            best[key] = max(best[key], count / (time.perf_counter() - start))
    return best


def bytes_a_game(task: str, games: int, steps: int, kept: list[Any]) -> list[int]:
    """After so many steps, and after three times as many. The games are kept, or later ones would reuse memory."""
    before, env = psutil.Process().memory_info().rss, make(task, games)
    kept.append(env)
    rng, sizes = np.random.default_rng(1), []
    env.reset(seed=1)
    for more in (steps, 2 * steps):
        for _ in range(more):
            env.step(rng.integers(env.single_action_space.n, size=games))
        sizes.append((psutil.Process().memory_info().rss - before) // games)
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", type=Path, metavar="FILE", help="also save the table")
    parser.add_argument("--quick", action="store_true", help="only show that the benchmark runs")
    options = parser.parse_args()
    steps, rounds, games = (200, 1, 16) if options.quick else (50_000, 5, 8192)
    kept: list[Any] = []
    sizes = {task: bytes_a_game(task, games, steps // 30, kept) for task in TASKS}
    speeds = steps_a_second(steps, rounds)
    baseline = speeds["POPGym", "any", "one"]

    rows = [["Environment", "Actions", "One game", f"{GAMES:,} games", "Memory for a game"]]
    rows.append(["POPGym's ConcentrationEasy", "any", f"{baseline / 1e6:.2f}", "", ""])
    for task in TASKS:
        memory = ", later ".join(f"{size / 1000:.1f} kB" for size in sizes[task])
        for choice in ("any", "legal"):
            rates = (speeds[task, choice, kind] for kind in ("one", "many"))
            cells = (f"{rate / 1e6:.2f}, {rate / baseline:.1f}x" for rate in rates)
            rows.append([task, choice, *cells, memory if choice == "any" else ""])
    print(f"Millions of steps a second, Python {platform.python_version()}, best of {rounds}")
    print("The targets for the memory game are 3x for one game and 40x for many.")
    for row in rows:
        print("{:28}{:9}{:14}{:16}{}".format(*row))
    if options.json:
        options.json.write_text(json.dumps(rows, indent=2) + "\n")


if __name__ == "__main__":
    main()
