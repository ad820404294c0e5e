"""Computers in the seats of a memory game, and simulations of them."""

import copy
import pickle

import numpy as np
import pytest

import gridpuzzle as gp
from gridpuzzle import memory


def test_a_computer_learns_from_the_flips_of_people():
    game = memory.Game.from_letters(["ABACBCDD"], None, players=3)
    party = memory.Party(game, {2: None})
    assert [party.is_computer(seat) for seat in range(3)] == [False, False, True]
    for col in (0, 1, 3, 2):
        assert not party.computer_to_move
        party.flip((0, col))
    assert party.computer_to_move
    assert {party.play_computer().cell, party.play_computer().cell} == {(0, 0), (0, 2)}
    assert party.view.pairs == party.game.pairs == [0, 0, 1]
    party.game.flip((0, 6))
    assert (party.view.face_up, game.view.moves) == (None, 0)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda party: pickle.loads(pickle.dumps(party))])
def test_a_copy_of_a_party_plays_on_alike_and_alone(duplicate):
    party = memory.Party(memory.Game(4, 4, "ABCDEFGH", None, players=2, seed=1), {1: 4})
    person = memory.Player(party.view, 2, seed=1)
    while party.view.status == "playing":
        party.flip((9, 9))
        twin = duplicate(party)
        assert (twin, twin.seed) == (party, party.seed)
        was_computer = party.computer_to_move
        person.observe(flip := party.play_computer() if was_computer else party.flip(person.choose(party.view)))
        assert twin != party
        assert flip == (twin.play_computer() if was_computer else twin.flip(flip.cell))
    assert not party.computer_to_move


def test_two_players_without_a_memory_share_the_wins_as_chance_says():
    # Whoever finds the first of two pairs takes both: the first player does with 1/3 + (2/3)^2 / 3 + ... = 3/5.
    result = memory.simulate(20_000, players=2, capacity=0, rows=2, cols=2, trials=None, seed=1)
    assert (result.games, result.ties, result.win_rate) == (20_000, 0, pytest.approx(0.6, abs=0.015))
    assert result.mean_moves == pytest.approx(4, abs=0.08)
    # With one trial, the first mismatch ends the game without a pair for either.
    result = memory.simulate(9000, players=2, rows=2, cols=2, trials=1, seed=1)
    assert (result.wins + result.ties, result.ties) == (9000, pytest.approx(6000, abs=180))


def test_the_better_memory_wins_from_either_seat_whatever_the_batches(monkeypatch):
    def simulated(*capacity):
        return memory.simulate(300, players=2, capacity=capacity, trials=None, seed=1)

    first, second = simulated(None, 2), simulated(2, None)
    assert second.wins + second.ties < 30 < 270 < first.wins
    monkeypatch.setattr("gridpuzzle.memory._analysis._PIECES_IN_BATCH", 500)
    assert simulated(None, np.int8(2)) == first


def test_a_simulation_of_two_stops_inside_a_long_game():
    settings = {"rows": 100, "cols": 100, "letters": range(5000), "trials": None}
    assert memory.simulate(1, players=2, capacity=0, stop=lambda: True, **settings).games == 0


@pytest.mark.parametrize(
    ("start", "kind", "cause"),
    [
        (lambda game: memory.Party(game, {2: 1}), gp.Error, "no seat 2: seats run from 0 to 1"),
        (lambda game: memory.Party(game, {1: -1}), gp.Error, "capacity of -1"),
        (lambda game: memory.Party(game, [1]), TypeError, "a dict of seats and capacities"),
        (lambda game: memory.Party(game.view, {}), TypeError, "game must be"),
        (lambda game: memory.Party(game, {1: 1}).play_computer(), gp.Error, "not a computer"),
        (lambda game: memory.Party(game, {}).__setstate__((1, (game, {}, 1), [None], {})), gp.ParseError, "damaged"),
        (lambda _: memory.simulate(1, capacity=(1, 2)), gp.Error, "length of 2, but players is 1"),
        (lambda _: memory.simulate(1, players=2, capacity=(1, -1)), gp.Error, "capacity of -1"),
        (lambda _: memory.simulate(1, players=9), gp.Error, "1 to 8 players"),
    ],
)
def test_what_makes_no_party_is_refused(start, kind, cause):
    with pytest.raises(kind, match=cause):
        start(memory.Game(players=2))
