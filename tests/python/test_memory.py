"""The memory game, as Python sees it."""

import numpy as np
import pytest

import gridpuzzle as gp
from gridpuzzle import memory
from gridpuzzle.memory import Outcome


def test_every_outcome_has_its_name():
    game = memory.Game.from_letters(["AB", "BA"])
    flips = [(0, 0), (0, 0), (-1, 0), (0, 1), (0, 0), (1, 1), (0, 0), (0, 1), (1, 0), (0, 0)]
    expected = "turned already_face_up off_board mismatch turned match already_removed turned match game_over"
    assert [game.flip(cell).outcome for cell in flips] == expected.split()
    assert game.status is memory.Status.WON


def test_a_mismatch_shows_both_pieces_and_spends_their_trials():
    game = memory.Game.from_letters([[7, "7"], ["7", 7]], trials=1)
    before = game.view
    game.flip((0, 0))
    assert game.view.face_up == memory.Piece((0, 0), 7)
    assert game.flip((0, 1)) == memory.Flip(Outcome.MISMATCH, (0, 1), ((0, 0), 7), ((0, 1), "7"))
    assert [game.trials_left(cell) for cell in before.cells()] == [0, 0, 1, 1]
    assert (game.status, before.status) == (memory.Status.LOST, memory.Status.PLAYING)


@pytest.mark.parametrize(("deal", "grid"), [("paired", gp.paired_grid), (memory.Deal.RANDOM, gp.random_grid)])
def test_a_game_is_dealt_as_a_grid_is(deal, grid):
    game = memory.Game(4, 6, "🍎🍌❤️", deal=deal, seed=2)
    assert np.array_equal(game.letters, grid(4, 6, ["🍎", "🍌", "❤"], seed=2))
    assert memory.Game.from_letters(game.letters) == game


def test_a_perfect_memory_wins_with_two_trials():
    game = memory.Game(trials=2, seed=1)
    player = memory.Player(game.view, seed=1)
    while game.status is memory.Status.PLAYING:
        player.observe(game.flip(player.choose(game.view)))
    assert (game.status, game.view.pieces_left) == (memory.Status.WON, 0)
    with pytest.raises(gp.Error, match="the game is over"):
        player.choose(game.view)


def test_simulations_give_the_known_figures():
    counts = []
    perfect = memory.simulate(20_000, seed=1, progress=counts.append)
    assert (perfect.win_rate, sum(counts)) == (1, 20_000)
    assert perfect.mean_moves == pytest.approx(47.14, abs=0.1)
    assert memory.simulate(1000, capacity=0, seed=1).wins == 0
    assert memory.expected_moves(4) == pytest.approx(622 / 105)


def test_a_simulation_does_not_depend_on_its_batches(monkeypatch):
    whole = memory.simulate(500, capacity=3, seed=1)
    monkeypatch.setattr("gridpuzzle.memory._analysis._PIECES_IN_BATCH", 200)
    assert memory.simulate(500, capacity=3, seed=1) == whole


def test_every_kind_of_typed_line_has_its_name():
    lines = ["2, 1", "q", "x 1", "1", "1 2 3", "1 10000000000"]
    assert [memory.parse_move(line).kind for line in lines] == list(memory.Typed)
    assert memory.parse_move("2, 1").cell == (1, 0)
    assert memory.parse_move(b"\xff 1").message.startswith(r"'\xff' is not a whole number")


def test_letters_cannot_control_a_terminal():
    game = memory.Game.from_letters([["\x1b[2J", "\x1b"], ["\x1b", "\x1b[2J"]])
    shown = memory.respond(game, "1 1").text + memory.respond(game, "1 2").text
    assert "\x1b" not in shown
    assert r"(1, 1) is \x1b[2J and (1, 2) is \x1b:" in shown


@pytest.mark.parametrize(
    ("start", "error", "cause"),
    [
        (lambda: memory.Game(3, 3), gp.Error, "odd"),
        (lambda: memory.Game(trials=0), gp.Error, "at least 1 trial"),
        (lambda: memory.Game(10**6, 10**6), gp.Error, "too large"),
        (lambda: memory.Game(deal="fair"), gp.Error, "one of paired, random"),
        (lambda: memory.Game(letters=[1.5, 2.5]), TypeError, "a str or an int"),
        (lambda: memory.Game.from_letters(["AB", "A"]), gp.Error, "row 1 has 1 letters"),
        (lambda: memory.Game.from_letters([]), gp.Error, "at least one row"),
        (lambda: memory.Game.from_letters("ABBA"), TypeError, "a list of rows"),
        (lambda: memory.simulate(1, capacity=-1), gp.Error, "capacity of -1"),
    ],
)
def test_impossible_games_are_refused(start, error, cause):
    with pytest.raises(error, match=cause):
        start()
