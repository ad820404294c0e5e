"""Prints the mean return of random play and of the best known play in each environment. It needs the `gym` extra."""

import argparse
import random
import statistics
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

import gymnasium
import numpy as np

from gridpuzzle import coins, envs, memory, onet

# An agent has been told the seed and the first observation, and gives its actions as they are asked for.
Agent = Callable[[Any, int, Any], Iterator[int]]


def at_random(env: Any, seed: int, _observation: Any) -> Iterator[int]:
    chooser = random.Random(seed)
    while True:
        yield chooser.choice(np.flatnonzero(env.action_masks()).tolist())


def solver(env: envs.OnetEnv, _seed: int, _observation: Any) -> Iterator[int]:
    board = env.board
    return (row * board.cols + col for row, col in chain(*onet.solve(board).moves))


def perfect_memory(env: Any, seed: int, _observation: Any) -> Iterator[int]:
    """A Player needs a game's views and flips, and sees no more than those. The seed gives that game the same deal."""
    rows, cols, kinds, trials = (env.spec.kwargs[name] for name in ("rows", "cols", "kinds", "trials"))
    game = memory.Game(rows, cols, range(kinds), trials, seed=seed)
    player = memory.Player(game.view, seed=seed + 2**32)
    while True:
        row, col = player.choose(game.view)
        player.observe(game.flip((row, col)))
        yield row * cols + col


def xor_strategy(_env: Any, _seed: int, observation: Any) -> Iterator[int]:
    heads, *key = np.moveaxis(observation, -1, 0)
    yield coins.flip_for(heads, int(key[0].argmax())) if key else coins.find_key(heads)


TASKS: list[tuple[str, dict[str, Any], Agent]] = [
    ("Onet", {"level": "easy"}, solver),
    ("Onet", {"rows": 6, "cols": 8, "kinds": 12, "rules": onet.Rules(outside=False, gravity="down")}, solver),
    ("Onet", {"rows": 8, "cols": 18, "kinds": 36}, solver),
    ("Memory", {"rows": 8, "cols": 8, "kinds": 6, "trials": 5}, perfect_memory),
    ("Memory", {"rows": 4, "cols": 13, "kinds": 13, "trials": None}, perfect_memory),
    ("Memory", {"rows": 4, "cols": 4, "kinds": 8, "trials": None}, perfect_memory),
    ("Coins", {"rows": 8, "cols": 8, "player": "first"}, xor_strategy),
    ("Coins", {"rows": 2, "cols": 4, "player": "second"}, xor_strategy),
]


def episode_return(env: Any, agent: Agent, seed: int) -> float:
    observation, _ = env.reset(seed=seed)
    total = 0.0
    for action in agent(env, seed, observation):
        _, reward, terminated, truncated, _ = env.step(action)
        total += reward
        if terminated or truncated:
            break
    return total


def mean_return(env: Any, agent: Agent, episodes: int) -> str:
    returns = [episode_return(env, agent, seed) for seed in range(episodes)]
    return f"{statistics.fmean(returns):7.2f} +- {statistics.stdev(returns) / episodes**0.5:4.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=500, help="for each figure, from the seeds 0, 1 and so on")
    episodes = max(2, parser.parse_args().episodes)
    print(f"{'random':>15}  {'best known':>15}  environment")
    for name, settings, best in TASKS:
        env = gymnasium.make(f"gridpuzzle/{name}-v0", **settings).unwrapped
        words = ", ".join(f"{key}={value}" for key, value in settings.items())
        print(f"{mean_return(env, at_random, episodes)}  {mean_return(env, best, episodes)}  {name}: {words}")


if __name__ == "__main__":
    main()
