"""The seeded calls whose results earlier releases stored in tests/data/released/, and the form of those results."""

import enum
import inspect
from pathlib import Path

import numpy as np

import gridpuzzle as gp
from gridpuzzle import coins, memory, onet

FIXTURES = Path(__file__).parents[1] / "data" / "released"
MODULES = (gp, onet, memory, coins)
LAYOUT = [[1, 1, 0, 1], [1, -1, 1, 1], [1, 1, 1, 1]]


def plain(value):
    """All that a program can see of a value, as JSON holds it."""
    if isinstance(value, np.ndarray):
        return value.tolist()
    if isinstance(value, list | tuple):
        return [*map(plain, value)]
    if isinstance(value, enum.Enum | Exception):
        return f"{type(value).__name__}: {value}"
    if not any(base.__module__.startswith("gridpuzzle") for base in type(value).__mro__):
        return value
    members = {name: getattr(value, name) for name in dir(value) if not name.startswith("_")}
    seen = {name: plain(member) for name, member in members.items() if not callable(member)}
    drawn = {"text": str(value)} if isinstance(value, onet.Board | memory.View) else {}
    if isinstance(value, onet.Board):
        drawn["labels"] = plain(value.to_labels())
    if isinstance(value, onet.Game | memory.Game):
        drawn["save"] = value.save()
    return {"class": type(value).__name__, **seen, **drawn}


def public_classes():
    public = [getattr(module, name) for module in MODULES for name in module.__all__]
    return [kind for kind in public if inspect.isclass(kind) and kind.__module__.startswith("gridpuzzle")]


def _survey(*size, **keywords):
    found = onet.survey(*size, **keywords)
    return [found.solvable, found.unsolvable, *(str(found.board(number)) for number in (0, 1, 2**40))]


def _player(capacity):
    game = memory.Game(4, 6, trials=50, seed=2)
    player, cells = memory.Player(game.view, capacity, seed=3), []
    while game.status == "playing" and len(cells) < 40:
        cells.append(player.choose(game.view))
        player.observe(game.flip(cells[-1]))
    return cells


def _shuffled_game():
    game = onet.Game("easy", seed=4)
    game.shuffle()
    return str(game.board)


def _totals(games, **keywords):
    found = memory.simulate(games, **keywords)
    return [found.games, found.wins, round(found.mean_moves * found.games)]


SEEDED = {
    "survey": lambda: _survey(4, 6, 8, 300, seed=3),
    "survey of uneven kinds": lambda: _survey(3, 6, 4, 100, seed=2**64 - 1, rules=onet.Rules(outside=False)),
    "survey under gravity": lambda: _survey(4, 4, 6, 100, seed=0, rules=onet.Rules(gravity="left", max_turns=1)),
    "fill": lambda: onet.fill(LAYOUT, 3, seed=1, rules=onet.Rules(gravity="up")),
    "band": lambda: onet.generate(4, 6, 8, seed=5, band=onet.Band(0.2, 0.8, 30)),
    "rate": lambda: onet.rate(onet.generate(4, 6, 8, seed=5).board, 40, seed=6),
    "shuffle": _shuffled_game,
    "random grid": lambda: gp.random_grid(3, 4, seed=1),
    "paired grid": lambda: gp.paired_grid(3, 4, "XYZZY", seed=1),
    "grid of a set": lambda: gp.paired_grid(2, 4, {"pear", "fig", "kiwi"}, seed=2),
    "grid of numbers": lambda: gp.random_grid(2, 4, range(10, 20), seed=3),
    "paired memory game": lambda: memory.Game(4, 4, seed=1).letters,
    "random memory game": lambda: memory.Game(3, 3, [7, 8, 9], deal="random", seed=1).letters,
    "perfect player": lambda: _player(None),
    "forgetful player": lambda: _player(2),
    "simulation": lambda: _totals(50, capacity=3, seed=1),
    "simulation of random deals": lambda: _totals(50, seed=1, rows=3, cols=5, letters="ABCD", trials=2, deal="random"),
    "simulation in several batches": lambda: _totals(1100, capacity=0, seed=1, rows=32, cols=32, trials=1),
    "coins": lambda: coins.random_puzzle(4, 8, seed=1),
}


ICY = onet.Mechanics(ice=[(0, 1), (2, 2)], stones=[(1, 1)], gravity_cycle=["down", "left"])
CHUTES = onet.Mechanics(regions=[((0, 0), (3, 2), "up"), ((0, 3), (3, 5), "right")], neighbours_match=False)
FULL = np.ones((4, 6), int)


def _shuffled_icy_game():
    game = onet.Game(onet.Settings(layout=LAYOUT, kinds=3, mechanics=ICY), seed=4)
    game.shuffle()
    return game.board


SEEDED_SINCE_0_2 = {
    "fill with ice, a stone and a cycle": lambda: onet.fill(LAYOUT, 3, seed=1, mechanics=ICY),
    "fill with regions": lambda: onet.fill(FULL, 5, seed=2, mechanics=CHUTES),
    "fill with empty mechanics": lambda: onet.fill(FULL, 5, seed=2, mechanics=onet.Mechanics()),
    "given tiles": lambda: onet.generate(3, 4, {3: 8, 40: 2, 7: 2}, seed=3),
    "given tiles with mechanics": lambda: onet.fill(LAYOUT, [5] * 6 + [2] * 4, seed=3, mechanics=ICY),
    "band under gravity": lambda: onet.fill(FULL, 8, seed=4, rules=onet.Rules(gravity="up"), band=onet.Band(0.2, 0.7)),
    "steer": lambda: onet.steer(FULL, 4, 30, seed=1),
    "steer under gravity": lambda: onet.steer(FULL, 6, 28, seed=2, rules=onet.Rules(gravity="left")),
    "steer with mechanics": lambda: onet.steer(FULL, 5, 500, seed=3, mechanics=CHUTES, closest=True),
    "pack": lambda: onet.write_pack(onet.make_pack(3, seed=1)),
    "check": lambda: onet.check_pack(onet.make_pack(2, seed=2, layouts=[FULL])),
    "shuffle with mechanics": _shuffled_icy_game,
}

RATED = {
    "plain": lambda: onet.generate(4, 6, 8, seed=5).board,
    "gravity": lambda: onet.generate(6, 8, 12, seed=6, rules=onet.Rules(gravity="down", outside=False)).board,
    "ice, a stone and a cycle": lambda: onet.fill(LAYOUT, 3, seed=1, mechanics=ICY).board,
    "regions": lambda: onet.fill(FULL, 5, seed=2, mechanics=CHUTES).board,
}


# The pickles of 0.2.0 name these subclasses.
class OwnBoard(onet.Board):
    pass


class OwnIcyBoard(onet.Board):
    pass


class OwnGame(onet.Game):
    pass


class OwnMemoryGame(memory.Game):
    pass
