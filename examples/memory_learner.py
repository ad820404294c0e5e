"""An agent learns the memory game from its rewards, and plots its progress. It needs the extras `gym` and `plot`.

The agent notes each letter that it sees, but is not told what notes are good for. A piece is unseen, seen, one of a
known pair, or the partner of the piece that is face up. REINFORCE learns how much to prefer each, on either flip.
"""

import argparse
from typing import Any

import gymnasium
import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

import gridpuzzle.envs  # noqa: F401  # registers the environments
from gridpuzzle import memory

ROWS, COLS, KINDS, GAMES = 4, 4, 8, 256
SORTS = ["unseen", "seen", "one of a known pair", "the partner"]
LEARNING_RATE = 0.05

Array = NDArray[Any]


def features(notes: Array, is_face_up: Array) -> Array:
    """For each game and piece, a 1 for its sort: among the first four on a first flip, and else among the last four."""
    partners = (notes[:, :, None] == notes[:, None, :]) & (notes >= 0)[:, :, None] & ~np.eye(ROWS * COLS, dtype=bool)
    sorts = (notes >= 0) * 1 + partners.any(axis=2) + (partners & is_face_up[:, None, :]).any(axis=2)
    ones: Array = np.eye(2 * len(SORTS))[sorts + len(SORTS) * is_face_up.any(axis=1, keepdims=True)]
    return ones


def play(games: Any, weights: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """One episode in each game: its return, and the gradient of the log-probability of its actions."""
    observations, info = games.reset(seed=int(rng.integers(2**62)))
    notes, running = np.full((GAMES, ROWS * COLS), -1), np.ones(GAMES, dtype=bool)
    returns, gradients = np.zeros(GAMES), np.zeros((GAMES, len(weights)))
    while running.any():
        trials, letters = observations.reshape(GAMES, -1, 2).transpose(2, 0, 1)
        legal = info["action_mask"] == 1
        notes = np.where(letters >= 0, letters, notes)
        seen = features(notes, (trials > 0) & ~legal)
        odds = np.exp(seen @ weights) * legal + 1e-12  # no action is legal in a game that has just ended
        chances = odds / odds.sum(axis=1, keepdims=True)
        actions = (chances / rng.exponential(size=chances.shape)).argmax(axis=1)
        observations, rewards, terminated, truncated, info = games.step(actions)
        gradients += running[:, None] * (seen[np.arange(GAMES), actions] - np.einsum("gp,gpf->gf", chances, seen))
        returns += running * rewards
        running &= ~(terminated | truncated)
    return returns, gradients


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", nargs="?", default="memory-learning.png", help="the file to write")
    picture = parser.parse_args().picture
    games = gymnasium.make_vec("gridpuzzle/Memory-v0", GAMES, rows=ROWS, cols=COLS, kinds=KINDS, trials=None)
    rng, weights, curve = np.random.default_rng(1), np.zeros(2 * len(SORTS)), []
    for _ in range(100):
        returns, gradients = play(games, weights, rng)
        weights += LEARNING_RATE * ((returns - returns.mean()) / returns.std()) @ gradients / GAMES
        curve.append(returns.mean())

    at_random = float(np.mean([play(games, np.zeros_like(weights), rng)[0] for _ in range(4)]))
    best = KINDS - 0.1 * (memory.expected_moves(KINDS) - KINDS)  # each move is a match or a mismatch
    figure = Figure(figsize=(7, 3.8), layout="constrained")
    axes = figure.subplots()
    axes.axhline(best, color="C2", linestyle="--", label=f"perfect memory: {best:.2f}")
    axes.plot(GAMES * np.arange(len(curve)), curve, label=f"the agent: {curve[-1]:.2f} in the end")
    axes.axhline(at_random, color="C3", linestyle=":", label=f"random play: {at_random:.2f}")
    axes.set(title=f"Learning the memory game on {ROWS} x {COLS}", xlabel="Episodes played", ylabel="Mean return")
    axes.legend(loc="center right")
    figure.savefig(picture, dpi=110)
    print(f"Random play earns {at_random:.1f}, the agent {curve[-1]:.1f} and a perfect memory {best:.1f}.")
    print(f"Wrote {picture}.")


if __name__ == "__main__":
    main()
