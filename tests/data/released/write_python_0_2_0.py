"""Wrote the files python-0.2.0-*. It runs only with release 0.2.0 installed, and with tests/python on PYTHONPATH."""

import dataclasses
import json
import pickle

import numpy as np

import gridpuzzle as gp
import released
from gridpuzzle import coins, memory, onet
from released import FULL, ICY, LAYOUT, plain

DOWN = onet.Rules(gravity="down")
ROWS = [["spring", "fig", "summer"], ["autumn", "winter", "fig"], [7, 7, "rock"]]


class OwnIcyBoard(onet.Variant):
    __module__ = "released"


def named(value):
    value.owner = "Ada"
    return value


def labelled():
    board = onet.Board.from_labels(ROWS, DOWN, wall="rock", groups=[["spring", "summer", "autumn", "winter"]])
    board.play((2, 0), (2, 1))
    return board


def boards():
    icy = onet.fill(LAYOUT, 3, seed=1, mechanics=ICY)
    icy.board.play(icy.solution[0])
    return {
        "board": onet.Board(LAYOUT, onet.Rules(max_turns=3, outside=False)),
        "labelled board after a fall": labelled(),
        "board of a labeled grid": onet.Board(gp.read_grid("fig,kiwi,.\nkiwi,fig,#")),
        "variant after a move": icy.board,
        "variant without mechanics": onet.Variant([[1, 1]]),
        "labelled variant": onet.Variant(labelled(), mechanics=onet.Mechanics(ice=[(1, 0)], stones=[(2, 2)])),
        "subclass of a board": named(released.OwnBoard(labelled())),
        "subclass of a variant": named(OwnIcyBoard(LAYOUT, mechanics=ICY)),
    }


def games():
    with_labels = onet.Game(labelled(), seed=1)
    with_labels.play((2, 0), (2, 1))
    with_labels.shuffle()
    with_labels.place(2, (0, 0), (0, 1))
    settings = onet.Settings(layout=LAYOUT, kinds=3, mechanics=ICY, time_limit=60, scoring=onet.Scoring(points=3))
    icy = onet.Game(settings, seed=2)
    hint = icy.hint()
    selection = icy.play(hint.move)
    icy.advance(1.5)
    icy.note = "level 7"
    return {
        "labelled game": with_labels,
        "game with mechanics": icy,
        "subclass of a game": named(released.OwnGame(labelled(), seed=3)),
        "hint": hint,
        "selection": selection,
        "aids": icy.aids_used,
        "scoring": settings.scoring,
        "settings with mechanics": settings,
        "settings of a level": onet.settings_for("easy"),
        "settings of a board, without rules": onet.Settings(board=labelled()),
        "settings of a board, with rules": onet.Settings(board=labelled(), rules=onet.Rules(gravity="up")),
    }


def results():
    board = onet.generate(4, 6, 8, seed=5).board
    level = onet.make_pack(1, seed=1, layouts=[onet.Variant(LAYOUT, mechanics=ICY)])[0]
    survey = onet.survey(4, 4, 4, 2, seed=1)
    return {
        "rules": DOWN,
        "mechanics": dataclasses.replace(released.CHUTES, ice=[(0, 0)]),
        "band": onet.Band(0.1, 0.2),
        "puzzle": onet.fill(LAYOUT, 3, seed=1, mechanics=ICY),
        "puzzle in a band": onet.generate(4, 6, 8, seed=5, band=onet.Band(0.2, 0.8, 32)),
        "steered puzzle": onet.steer(FULL, 4, 30, seed=1, mechanics=onet.Mechanics(ice=[(1, 1)])),
        "rating": onet.rate(board, 32, seed=6),
        "difficulty": onet.difficulty(board, 32, seed=6),
        "level": level,
        "report": onet.check_pack([level])[0],
        "solution": onet.solve(onet.Board([[1, 1]])),
        "diagnosis": onet.diagnose(onet.Board([[1, 2], [2, 1]])),
        "survey": survey,
        "hard deal": survey.hardest[0],
    }


def other_puzzles():
    game = memory.Game.from_deck({"cat": "Katze", 1: 2}, None, seed=1, players=2)
    player = memory.Player(game.view, 3, seed=1)
    player.observe(flip := game.flip((0, 0)))
    step = coins.explain([0, 1, 1, 0], 2)[1]
    return {
        "memory game": game,
        "subclass of a memory game": named(released.OwnMemoryGame(2, 2, "AB", seed=1)),
        "view": game.view,
        "player": player,
        "flip": flip,
        "piece": flip.first,
        "simulation": memory.simulate(3, seed=1),
        "typed move": memory.parse_move("2 x"),
        "reply": memory.greet(game.view),
        "random coins": coins.random_puzzle(2, 2, seed=1),
        "given coins": coins.make_puzzle(np.eye(2), 1),
        "step": step,
        "region": step.region,
        "feedback": coins.check_guess([0, 1], 0),
        "labeled grid": gp.read_grid("AB\nBA"),
        "errors": [gp.Error("a"), gp.IllegalMove("b"), gp.ParseError("c"), gp.ReadingNote("d")],
        "enumerators": [
            member for kind in released.public_classes() if hasattr(kind, "__members__") for member in kind
        ],
    }


def rated(board):
    found = onet.difficulty(board, 40, seed=6)
    return plain(onet.rate(board, 40, seed=6)) | {"effort": found.effort, "risk": found.risk}


def write(name, entries):
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    (released.FIXTURES / f"python-0.2.0-{name}.json").write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    assert gp.__version__ == "0.2.0"
    released.OwnIcyBoard = OwnIcyBoard
    values = boards() | games() | results() | other_puzzles()
    stored = {*map(type, [*values.values(), *values["errors"], *values["enumerators"]])}
    assert stored >= set(released.public_classes())
    write("seeded", {name: plain(call()) for name, call in released.SEEDED_SINCE_0_2.items()})
    write("rated", {name: rated(deal()) for name, deal in released.RATED.items()})
    write("pickled", {name: plain(value) for name, value in values.items()})
    for protocol in (0, 4):
        (released.FIXTURES / f"python-0.2.0-protocol-{protocol}.pickle").write_bytes(pickle.dumps(values, protocol))
