"""Plots the memory game's win rate against the trials of a piece, for players of several capacities.

It needs matplotlib, which the package's `plot` extra installs.
"""

import argparse

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from gridpuzzle import memory

TRIALS = range(1, 13)
MARKERS = {None: "o", 6: "s", 4: "D", 3: "^", 2: "v", 1: "P", 0: "X"}


def plot(games: int) -> Figure:
    figure = Figure(figsize=(8, 4.2), layout="constrained")
    axes = figure.subplots()
    for capacity, marker in MARKERS.items():
        rates = [memory.simulate(games, capacity=capacity, trials=trials, seed=1).win_rate for trials in TRIALS]
        axes.plot(TRIALS, rates, marker=marker, label="all" if capacity is None else str(capacity))
    axes.set_title(f"The memory game on 8 x 8 with six letters, {games:,} games a point")
    axes.set(xlabel="Trials of each piece", ylabel="Games won", xticks=TRIALS)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    figure.legend(title="Pieces\nremembered", loc="outside right center")
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", nargs="?", default="memory-win-rates.png", help="the file to write")
    parser.add_argument("--games", type=int, default=10_000, help="for each point")
    options = parser.parse_args()
    plot(options.games).savefig(options.picture, dpi=110)
    print(f"Wrote {options.picture}.")


if __name__ == "__main__":
    main()
