"""What release 0.1.0 gave: its signatures, its seeded results and its pickles. This file is only ever added to.

Run as a script with a release installed, it writes that release's fixtures to tests/data/released/.
"""

import argparse
import dataclasses
import enum
import inspect
import json
import pickle
from pathlib import Path

import numpy as np

import gridpuzzle as gp
from gridpuzzle import coins, memory, onet
from gridpuzzle._cli import _parser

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
    if not type(value).__module__.startswith("gridpuzzle"):
        return value
    members = {name: getattr(value, name) for name in dir(value) if not name.startswith("_")}
    seen = {name: plain(member) for name, member in members.items() if not callable(member)}
    drawn = {"text": str(value)} if isinstance(value, onet.Board | memory.View) else {}
    return {"class": type(value).__name__, **seen, **drawn}


def parameters(function):
    found = inspect.signature(function).parameters.values()
    named = [each for each in found if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    return {
        "by position": [each.name for each in named if each.kind is not each.KEYWORD_ONLY],
        "required": [each.name for each in named if each.default is each.empty],
        "defaults": {each.name: plain(each.default) for each in named if each.default is not each.empty},
    }


def public_names():
    """Each public name with its parameters, if it has any."""
    names = {f"{module.__name__}.{name}": getattr(module, name) for module in MODULES for name in module.__all__}
    for name, kind in list(names.items()):
        if inspect.isclass(kind) and kind.__module__.startswith("gridpuzzle"):
            own = {member for base in kind.__mro__ if "gridpuzzle" in base.__module__ for member in vars(base)}
            names |= {f"{name}.{member}": getattr(kind, member) for member in own if not member.startswith("_")}
    return {name: parameters(value) if _has_signature(value) else None for name, value in sorted(names.items())}


def _has_signature(value):
    if inspect.isclass(value):
        return value.__module__.startswith("gridpuzzle") and not issubclass(value, enum.Enum | Exception)
    return inspect.isroutine(value)


def flags(parser=None):
    """The flags of each command."""
    parser = parser or _parser()
    found = {parser.prog: sorted(flag for action in parser._actions for flag in action.option_strings)}
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                found |= flags(command)
    return found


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


def _onet_values():
    rules = onet.Rules(max_turns=3, outside=False, gravity="left")
    puzzle = onet.generate(4, 6, 8, seed=5, rules=rules, band=onet.Band(0, 1, 10))
    settings = onet.Settings(name="ring", layout=np.array(LAYOUT), kinds=2, time_limit=30, hints=1)
    game = onet.Game(dataclasses.replace(onet.settings_for("easy"), rules=rules), seed=1)
    hint = game.hint()
    game.select(hint.move[0])
    selection = game.select(hint.move[1])
    game.advance(1.5)
    game.shuffle()
    game.undo()
    game.pause()
    found = onet.survey(4, 4, 4, 3, seed=1)
    results = [puzzle, puzzle.board, puzzle.rating, onet.solve(puzzle.board), hint, selection, found, found.hardest[0]]
    return [rules, onet.Band(0.1, 0.2), settings, onet.Game(settings, seed=2), game, *results]


def _memory_values():
    game = memory.Game(2, 4, "AB", seed=1)
    player = memory.Player(game.view, 3, seed=1)
    for _ in range(3):
        player.observe(flip := game.flip(player.choose(game.view)))
    dialogue = [memory.parse_move("2 x"), memory.greet(game.view)]
    return [game, game.view, player, flip, flip.first, memory.simulate(3, seed=1), *dialogue]


def _stored_values():
    step = coins.explain([0, 1, 1, 0], 2)[1]
    values = [*_onet_values(), *_memory_values(), gp.read_grid("AB\nBA"), coins.random_puzzle(2, 2, seed=1), step]
    public = [getattr(module, name) for module in MODULES for name in module.__all__]
    members = [member for kind in public if isinstance(kind, enum.EnumType) for member in kind]
    return [*values, step.region, *members, gp.Error("a"), gp.IllegalMove("b"), gp.ParseError("c")]


def _write(name, entries):
    lines = ",\n".join(f"{json.dumps(str(key))}: {json.dumps(value)}" for key, value in entries.items())
    (FIXTURES / f"python-{gp.__version__}-{name}.json").write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    FIXTURES.mkdir(exist_ok=True)
    _write("names", public_names())
    _write("flags", flags())
    _write("seeded", {name: plain(call()) for name, call in SEEDED.items()})
    values = _stored_values()
    _write("pickled", dict(enumerate(map(plain, values))))
    for protocol in (0, 2, 5):
        (FIXTURES / f"python-{gp.__version__}-protocol-{protocol}.pickle").write_bytes(pickle.dumps(values, protocol))
