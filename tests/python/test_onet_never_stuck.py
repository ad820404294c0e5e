"""A dealt game can always be finished, and a hint can be improved."""

import random

import numpy as np
import pytest

from gridpuzzle import onet
from support import ROOT, clears

CAMPAIGN = onet.load_pack(ROOT / "examples" / "web" / "src" / "onet" / "campaign" / "pack.json")


def rescues_in_random_play(game):
    """Plays to the end, which must be a win, and gives the board after each rescue."""
    chance, rescued = random.Random(game.seed), []
    while moves := sorted(game.board.moves()):
        if game.play(chance.choice(moves)).reshuffle is onet.ShuffleOutcome.RELOCATED:
            rescued.append(game.board)
    assert game.status is onet.Status.WON, f"seed {game.seed}:\n{game.board.draw()}"
    return rescued


def test_ice_that_nothing_can_thaw_is_melted():
    ice = onet.Mechanics(ice=[(0, col) for col in range(1, 7)])
    settings = onet.Settings(rows=6, cols=8, kinds=6, rules=onet.Rules(gravity="down"), mechanics=ice)
    rescued = [board for seed in range(200) for board in rescues_in_random_play(onet.Game(settings, seed=seed))]
    assert {len(board.mechanics.ice) for board in rescued} == {0}


def test_random_play_wins_every_icy_level_of_the_campaign():
    icy = [level for level in CAMPAIGN if level.board.mechanics.ice]
    assert CAMPAIGN[45] in icy
    for level in icy:
        for seed in range(50):
            rescues_in_random_play(onet.Game(level, seed=seed))


@pytest.mark.parametrize("seed", [5851, 6062])
def test_the_rare_games_of_level_46_that_end_under_ice_are_rescued(seed):
    assert [board.mechanics.ice for board in rescues_in_random_play(onet.Game(CAMPAIGN[45], seed=seed))] == [()]


def test_a_rescue_leaves_the_holes_of_a_layout_empty():
    layout = onet.Board.parse("""
        . 1 1 1 1 .
        1 1 # 1 1 1
        1 # 1 1 # 1
        1 1 1 # 1 1
        . 1 1 1 1 .
    """).to_numpy()
    settings = onet.Settings(layout=layout, kinds=5, rules=onet.Rules(outside=False))
    rescued = [board for seed in range(100) for board in rescues_in_random_play(onet.Game(settings, seed=seed))]
    assert {tile for board in rescued for tile in board.to_numpy()[layout == onet.EMPTY]} == {onet.EMPTY}


def test_a_larger_budget_proves_a_standing_hint_for_free():
    game = onet.Game(onet.Settings(rows=9, cols=16, kinds=36, rules=onet.Rules(gravity="left")), seed=0)
    game.play(sorted(game.board.moves())[-1])
    assert (game.hint(1).outcome, game.hints_left) == ("unproven", 2)
    hint = game.hint(5_000_000)
    assert (hint.outcome, game.standing_hint, game.hints_left, game.aids_used.hints) == ("safe", hint, 2, 1)
    game.play(hint.move)
    assert onet.solve(game.board).verdict == "solvable"


@pytest.mark.parametrize("seed", [0, 1])
def test_a_large_layout_without_walls_is_dealt_under_a_gravity_cycle(seed):
    puzzle = onet.generate(50, 50, 625, seed=seed, mechanics=onet.Mechanics(gravity_cycle=["down", "left"]))
    assert len(np.unique(puzzle.board)) == 625
    assert clears(puzzle.board, puzzle.solution)
