"""The Onet game, as Python sees it."""

import dataclasses
import enum
from typing import get_args

import pytest

import gridpuzzle as gp
from gridpuzzle import _core, onet
from gridpuzzle.onet._rules import GravityName
from gridpuzzle.onet._settings import LevelName
from support import DATA


def test_a_level_deals_the_board_of_its_seed_and_can_be_won():
    game = onet.Game("easy", seed=1)
    puzzle = onet.generate(6, 8, 6, seed=1)
    assert game.board == puzzle.board
    for a, b in puzzle.solution:
        assert game.select(a).outcome is onet.SelectOutcome.SELECTED
        assert game.selected == a
        event = game.select(b)
        assert (event.outcome, event.move, event.path[0]) == (onet.SelectOutcome.CLEARED, (a, b), a)
    assert game.status is onet.Status.WON
    assert game.score > game.bonus == event.bonus > 0


def test_a_puzzle_is_played_under_its_own_rules_and_seed():
    puzzle = onet.generate(4, 4, 3, rules=onet.Rules(gravity="up"))
    game = onet.Game(puzzle)
    assert (game.board, game.seed, game.hint(max_nodes=0).outcome) == (puzzle.board, puzzle.seed, "safe")
    assert onet.Game(puzzle, seed=1).seed == 1


def test_the_board_is_a_copy():
    game = onet.Game(seed=1)
    game.board.play(game.board.moves()[0])
    assert game.board.tiles_left == 48


def test_the_clock_pauses_runs_out_and_restarts():
    game = onet.Game(onet.Level.EASY, seed=1)
    assert game.pause()
    assert game.advance(10) is onet.Status.PAUSED
    assert game.hint() == onet.Hint(onet.HintOutcome.NOT_PLAYING, None)
    assert game.resume()
    game.advance(10)
    assert (game.time_left, game.elapsed) == (80, 10)
    assert game.advance(1000) is onet.Status.LOST
    game.restart()
    assert game == onet.Game("easy", seed=1)
    with pytest.raises(gp.Error, match="0 seconds or more"):
        game.advance(float("nan"))


def test_hints_shuffles_undo_and_redo():
    game = onet.Game(dataclasses.replace(onet.settings_for("easy"), hints=1), seed=1)
    hint = game.hint()
    assert (hint.outcome, game.standing_hint, game.hints_left) == (onet.HintOutcome.SAFE, hint, 0)
    assert game.board.connects(*hint.move)
    before = game.board
    assert game.shuffle() is onet.ShuffleOutcome.SHUFFLED
    after = game.board
    assert game.hint().outcome is onet.HintOutcome.NONE_LEFT
    assert (game.can_undo, game.undo(), game.board) == (True, True, before)
    assert (game.can_redo, game.redo(), game.board) == (True, True, after)


def test_a_game_of_a_given_board_reshuffles_when_stuck():
    game = onet.Game(onet.Board.parse("1 2 3\n2 1 3", onet.Rules(max_turns=1)), seed=1)
    game.select((0, 2))
    assert game.select((1, 2)).reshuffle is onet.ShuffleOutcome.SHUFFLED
    assert (game.time_left, game.board.rules.max_turns, game.board.stuck) == (None, 1, False)


def test_the_default_settings_are_those_of_the_engine():
    assert onet.Settings(name="easy", time_limit=90) == onet.settings_for("easy")


def test_python_has_every_setting_of_the_engine():
    assert [field.name for field in dataclasses.fields(onet.Settings)] == list(_core.settings_for("easy"))
    assert dataclasses.asdict(onet.Scoring()) == _core.settings_for("easy")["scoring"]
    assert list(dataclasses.asdict(onet.Mechanics())) == list(_core.settings_for("easy")["mechanics"])


def test_python_has_every_enumerator_of_the_engine_and_a_hint_for_each_name():
    enums = [kind for kind in vars(onet).values() if isinstance(kind, enum.EnumType)]
    assert {kind.__name__: list(kind) for kind in enums} == _core.ENUMS
    assert (get_args(GravityName), get_args(LevelName)) == (tuple(onet.Gravity), tuple(onet.Level))


def test_settings_come_back_from_a_game():
    settings = onet.Settings(name="ring", rows=2, cols=3, kinds=2, layout=[[1, 0, 1], [1, -1, 1]], allow_shuffle=False)
    game = onet.Game(settings)
    assert onet.Game(game.settings, seed=game.seed) == game
    assert (game.settings.name, game.can_shuffle) == ("ring", False)


def test_saves_of_the_cpp_tests_open_and_damaged_ones_do_not():
    text = (DATA / "saves" / "version-1.txt").read_text()
    assert onet.Game.restore(text) == onet.Game.restore(onet.Game.restore(text).save())
    for damaged in (text[:100], "", "\ud800"):
        with pytest.raises(gp.ParseError):
            onet.Game.restore(damaged)
