"""What a game's owner can do to it, as Python sees it. The rules themselves are tested in C++."""

import pickle

import numpy as np
import pytest

import gridpuzzle as gp
from gridpuzzle import onet
from support import DATA

CELLS = [[1, 2, 3], [2, 1, 3]]


def game_of(cells=CELLS, **settings):
    return onet.Game(onet.Settings(board=cells, **{"reshuffle_when_stuck": False} | settings), seed=1)


def test_play_takes_two_cells_or_a_move_and_a_refusal_changes_nothing():
    game = game_of(rules=onet.Rules(outside=False))
    game.select((0, 0))
    before = game.copy()
    assert [game.play((0, 0), end).outcome for end in [(0, 1), (1, 1)]] == ["different_kinds", "no_path"]
    with pytest.raises(gp.Error, match="off the board"):
        game.play((0, 0), (2, 0))
    assert game == before
    assert game.play(((0, 2), (1, 2))) == before.play((0, 2), (1, 2))
    assert (game.board.tiles_left, game.score) == (4, 10)


def test_a_rocket_and_a_new_pair_can_be_undone_and_number_their_tiles():
    game = game_of(rules=onet.Rules(outside=False))
    assert game.remove((0, 0), (1, 1)).outcome is onet.SelectOutcome.CLEARED
    assert game.place(9, (0, 0), (0, 1)).outcome is onet.SelectOutcome.OCCUPIED
    assert game.place(9, ((0, 0), (1, 1))).outcome is onet.SelectOutcome.PLACED
    assert (game.board.to_numpy().tolist(), game.tile_ids().tolist()) == (
        [[9, 2, 3], [2, 9, 3]],
        [[6, 1, 2], [3, 7, 5]],
    )
    game.undo()
    assert game.tile_ids().tolist() == [[-1, 1, 2], [3, -1, 5]]
    with pytest.raises(gp.Error, match="kind is 70000"):
        game.place(70000, (0, 0), (1, 1))


def test_bought_time_revives_a_lost_game():
    game = game_of(time_limit=5)
    assert (game.advance(9), game.add_time(np.float32(2)), game.time_left) == ("lost", onet.Status.PLAYING, 2)
    with pytest.raises(gp.Error, match="no time limit"):
        game_of().add_time(1)


def test_a_wrong_click_can_cost_time_and_points_and_the_combo_goes_on():
    game = game_of([[1] * 6], time_limit=30)
    game.play((0, 0), (0, 1))
    assert (game.add_time(-5), game.add_points(np.int8(-4))) == (onet.Status.PLAYING, None)
    assert (game.time_left, game.elapsed, game.score) == (25, 0, 6)
    assert game.play((0, 2), (0, 3)).combo == 2
    game.add_points(-1000)
    game.add_points(7)
    assert (game.score, game.add_time(-60), game.time_left) == (7, onet.Status.LOST, 0)


@pytest.mark.parametrize("left", ["left", onet.Gravity.LEFT])
def test_an_item_turns_the_gravity_and_undo_takes_it_back(left):
    game = game_of([[0, 1, 2], [2, 1, 0]])
    start, turned = game.board, game.set_gravity(left)
    assert (turned.outcome, turned.fell) == (onet.SelectOutcome.TURNED, [((0, 1), (0, 0)), ((0, 2), (0, 1))])
    assert game.board == onet.Board([[1, 2, 0], [2, 1, 0]], onet.Rules(gravity="left"))
    assert (game.undo(), game.board) == (True, start)
    game.pause()
    assert game.set_gravity(left).outcome is onet.SelectOutcome.NOT_PLAYING


def test_a_game_that_was_given_up_stays_lost_until_a_restart():
    game = game_of(time_limit=5)
    assert (game.give_up(), game.add_time(9), game.status) == (onet.Status.LOST,) * 3
    game.restart()
    assert game == game_of(time_limit=5)


@pytest.mark.parametrize(
    ("act", "error", "cause"),
    [
        (lambda game: game.set_gravity("sideways"), gp.Error, "must be one of none, down"),
        (lambda game: game.set_gravity(3), TypeError, "a Gravity or its name"),
        (lambda game: game.add_points(1.5), TypeError, "must be an int"),
        (lambda game: game.add_points(2**31), gp.Error, "must be at most"),
        (lambda game: game.add_time(float("-inf")), gp.Error, "the time to add"),
        (lambda game: onet.note_of(game), TypeError, "save must be a str or bytes"),
        (lambda game: onet.note_of(game.save()[:-1]), gp.ParseError, "checksum"),
        (lambda game: onet.note_of("\ud800"), gp.ParseError, "line 1"),
    ],
)
def test_a_bad_argument_is_refused_and_changes_nothing(act, error, cause):
    game = game_of(time_limit=5)
    with pytest.raises(error, match=cause):
        act(game)
    assert game == game_of(time_limit=5)


def test_penalties_gravity_and_giving_up_are_saved_and_pickled():
    game = game_of([[0, 1, 2], [2, 1, 0]], time_limit=30)
    game.add_time(-5)
    game.add_points(8)
    game.set_gravity("left")
    game.give_up()
    for twin in (onet.Game.restore(game.save()), pickle.loads(pickle.dumps(game))):
        assert (twin, twin.time_left, twin.score, twin.status, twin.board.rules.gravity) == (
            game,
            25,
            8,
            "lost",
            "left",
        )


def test_the_note_of_any_save_is_read_without_restoring_it():
    game = game_of()
    game.note = "level 7, für 猫"
    assert onet.note_of(game.save()) == onet.note_of(game.save().encode()) == game.note
    for version in (1, 2):
        save = (DATA / "saves" / f"version-{version}.txt").read_bytes()
        assert onet.note_of(save) == onet.Game.restore(save).note


def test_hints_and_shuffles_run_out_can_be_bought_and_are_counted():
    game = onet.Game(onet.Settings(hints=0, shuffles=1), seed=1)
    assert (game.shuffle(), game.shuffle(), game.hint().outcome) == ("shuffled", "none_left", "none_left")
    game.add_hints(2)
    game.add_shuffles(np.int8(3))
    game.hint()
    game.undo()
    assert (game.hints_left, game.shuffles_left, game.aids_used) == (1, 3, onet.AidsUsed(hints=1, shuffles=1, undos=1))
    assert game_of().shuffles_left is None
    with pytest.raises(gp.Error, match="hints to add is -1"):
        game.add_hints(-1)


def test_scoring_is_a_setting():
    game = game_of(
        [[1] * 6], time_limit=30, scoring=onet.Scoring(points=7, combo_window=9, combo_cap=2, time_bonus=100)
    )
    points = []
    for col in (0, 2, 4):
        game.advance(8)
        points.append(game.play((0, col), (0, col + 1)).points)
    assert (points, game.bonus) == ([7, 14, 14], 600)


@pytest.mark.parametrize(
    ("settings", "error", "cause"),
    [
        ({"scoring": onet.Scoring(points=-1)}, gp.Error, "points is -1"),
        ({"scoring": onet.Scoring(points=1.5)}, TypeError, "points must be an int"),
        ({"scoring": 10}, TypeError, "scoring must be a gridpuzzle.onet.Scoring"),
        ({"shuffles": -1}, gp.Error, "shuffles is -1"),
        ({"mechanics": {"ice": []}}, TypeError, "mechanics must be"),
        ({"mechanics": onet.Mechanics(stones=[(0, 1)])}, gp.Error, r"\(0, 1\)"),
        ({"solution": [((0, 0), (0, 1))]}, gp.Error, "solution"),
        ({"solution": [1]}, TypeError, "a move is a pair of cells"),
    ],
)
def test_bad_settings_are_refused(settings, error, cause):
    with pytest.raises(error, match=cause):
        game_of(**settings)


def test_a_game_of_a_board_follows_its_mechanics():
    board = onet.Board([[1, 1], [2, 2]], mechanics=onet.Mechanics(ice=[(1, 0)]))
    for game in (onet.Game(board), game_of(board), game_of(board.to_numpy(), mechanics=board.mechanics)):
        assert (game.board, game.settings.mechanics) == (board, board.mechanics)
        assert game.select((1, 0)).outcome is onet.SelectOutcome.FROZEN
        assert [game.play((row, 0), (row, 1)).outcome for row in (1, 0, 1)] == ["frozen", "cleared", "cleared"]


def test_a_save_and_a_pickle_hold_everything_and_hints_win_the_rest():
    mechanics = onet.Mechanics(ice=[(1, 1), (2, 3)], gravity_cycle=["down", "left"])
    settings = onet.Settings(rows=4, cols=6, mechanics=mechanics, shuffles=2, scoring=onet.Scoring(points=3), hints=99)
    game = onet.Game(settings, seed=1)
    game.play(game.hint().move)
    game.shuffle()
    game.note = "level 7, für 猫"
    for twin in (onet.Game.restore(game.save()), pickle.loads(pickle.dumps(game))):
        assert (twin, twin.settings, twin.note) == (game, settings, "level 7, für 猫")
        assert np.array_equal(twin.tile_ids(), game.tile_ids())
        while twin.status == "playing":
            twin.play(twin.hint(max_nodes=0).move)
        assert twin.aids_used == onet.AidsUsed(12, 1, 0)
    with pytest.raises(gp.Error, match="note"):
        game.note = "two\nlines"


def test_labels_follow_their_tiles_through_a_game():
    rows = [["spring", "fig", "summer"], ["autumn", "winter", "fig"]]
    seasons = ["spring", "summer", "autumn", "winter"]
    game = onet.Game(onet.Board.from_labels(rows, onet.Rules(gravity="down"), groups=[seasons]), seed=1)
    game.play((1, 0), (1, 1))
    assert game.board.to_labels() == [[None, None, "summer"], ["spring", "fig", "fig"]]
    game.shuffle()
    by_id = [*rows[0], *rows[1], None]
    assert game.board.to_labels() == [[by_id[number] for number in row] for row in game.tile_ids()]
    game.undo()
    game.place(2, (0, 0), (0, 1))
    for twin in (game, game.copy(), pickle.loads(pickle.dumps(game))):
        assert twin.board.to_labels()[0] == ["fig", "fig", "summer"]
