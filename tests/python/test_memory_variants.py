"""Players, holes, decks, saves, pictures and pickles of the memory game, as Python sees them."""

import copy
import pickle
import zlib
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import gridpuzzle as gp
from gridpuzzle import memory
from support import DATA


def played(game, *cells):
    for cell in cells:
        game.flip(cell)
    return game


def test_players_take_turns_without_a_limit_on_trials():
    game = played(memory.Game.from_letters(["AB", "BA"], None, players=2), (0, 0), (0, 1))
    assert (game.turn, game.pairs, game.trials_left((0, 0))) == (1, [0, 0], None)
    played(game, (0, 0), (1, 1), (0, 1), (1, 0))
    assert (game.view.turn, game.view.pairs, game.view.leaders, game.trials_left((0, 0))) == (1, [0, 2], [1], 0)
    assert game.view.describe().startswith("Player 2 wins.")
    assert memory.simulate(20, capacity=0, trials=None, rows=2, cols=4, seed=1).wins == 20


def test_a_layout_has_holes():
    game = memory.Game(layout=[[1, 0, 1], [1, -1, 1]], letters="AB", seed=1)
    assert game.letters[:, 1].tolist() == [None, None]
    assert (game.view.hole((0, 1)), game.view.pieces_left) == (True, 4)
    assert memory.Game.from_letters(game.letters).view == game.view


def test_golden_deals_are_those_of_cpp():
    def pieces(game):
        return "".join(letter or "#" for letter in game.letters.flat)

    assert pieces(memory.Game(letters="ABC", layout=[[1, 1, 1], [1, 0, 1], [1, 1, 1]], seed=7)) == "ACAA#BCAB"
    assert pieces(memory.Game.from_deck([*zip("ABCD", "abcd", strict=True), "E"], rows=2, cols=2, seed=7)) == "EEDd"


@pytest.mark.parametrize("cards", [{"cat": "Katze", "dog": "Hund", 7: 7}, [("cat", "Katze"), ["dog", "Hund"], 7]])
def test_a_deck_deals_each_face_once(cards):
    game = memory.Game.from_deck(cards, seed=1)
    assert Counter(game.letters.flat) == {"cat": 1, "Katze": 1, "dog": 1, "Hund": 1, 7: 2}
    assert (game.view.matches("Katze", "cat"), game.view.matches("Hund", "cat")) == (True, False)
    player = pickle.loads(pickle.dumps(memory.Player(game.view, seed=1)))
    while game.status == "playing":
        player.observe(game.flip(player.choose(game.view)))
    assert (game.pairs, game.view.moves <= 5) == ([3], True)


def test_a_smaller_board_gets_a_sample_that_saves_and_pickles_keep():
    cards = {f"word {number}": number for number in range(30)}
    games = [memory.Game.from_deck(cards, rows=2, cols=2, seed=seed) for seed in range(200)]
    assert {letter for game in games for letter in game.letters.flat} == {*cards, *cards.values()}
    game = memory.Game.from_deck(cards, layout=np.ones((2, 2)), seed=0)
    assert game == games[0]
    player = memory.Player(game.view, seed=1)
    while game.status == "playing":
        assert pickle.loads(pickle.dumps(game.view)) == game.view
        assert pickle.loads(pickle.dumps(game)) == memory.Game.restore(game.save()) == game
        player.observe(game.flip(player.choose(game.view)))
    assert game.pairs == [2]


def test_the_command_samples_a_deck_by_its_seed(command):
    cards = [f"word{letter}" for letter in "ABCDEFGHIJ"]
    for seed in (1, 2):
        out = command("memory play --deck - --rows 2 --cols 2 --computer 1 --seed", seed, stdin="\n".join(cards)).out
        dealt = memory.Game.from_deck(cards, rows=2, cols=2, seed=seed).letters
        assert {card for card in cards if card in out} == set(dealt.flat)


def test_a_letter_is_a_whole_character():
    assert set(memory.Game(letters="🇯🇵🇫🇷👍🏽").letters.flat) == {"🇯🇵", "🇫🇷", "👍🏽"}
    assert memory.Game.from_letters(["🇯🇵👍🏽", "👍🏽🇯🇵"]).letters.shape == (2, 2)
    assert Counter(memory.Game.from_deck("🇯🇵🇫🇷").letters.flat) == {"🇯🇵": 2, "🇫🇷": 2}


def test_a_save_of_cpp_opens_in_mid_turn():
    text = (DATA / "saves" / "memory-version-1.txt").read_text("utf-8")
    game = memory.Game.restore(text)
    assert (game.save(), game.view.face_up, game.turn, game.pairs) == (text, ((1, 2), "🇯🇵"), 1, [0, 1, 0])
    mixed = memory.Game.from_letters([[7, "7"], ["7", 7]])
    assert memory.Game.restore(mixed.save().encode()).letters.tolist() == [[7, "7"], ["7", 7]]
    for damaged in (text[:-1], text.replace("turn 1", "turn 2"), "\udcff", b"\xff"):
        with pytest.raises(gp.ParseError, match="of the saved game"):
            memory.Game.restore(damaged)


def test_an_array_and_a_picture_hold_only_what_a_player_sees():
    game = played(
        memory.Game.from_letters([["A", "A", None], [5, "<fig>", "zebra"], [5, "<fig>", "zebra"]]), (0, 0), (0, 1)
    )
    game.flip((1, 0))
    assert game.view.to_numpy()[..., 0].tolist() == [[-1, -1, -2], [5, 5, 5], [5, 5, 5]]
    assert game.view.to_numpy()[..., 1].tolist() == [[-1, -1, -1], [5, -1, -1], [-1, -1, -1]]
    flip = game.flip((1, 1))
    assert game.view.to_numpy(flip)[1].tolist() == [[4, 5], [4, zlib.crc32(b"<fig>")], [5, -1]]
    assert (game.view.to_numpy()[..., 1] == -1).all()
    texts = set(ElementTree.fromstring(game.view.to_svg(flip)).itertext())
    assert ("<fig>" in texts, "zebra" in texts) == (True, False)
    assert game._repr_svg_() == game.view._repr_svg_() == game.view.to_svg()
    assert b"zebra" not in pickle.dumps(game.view)


def test_a_drawn_seed_is_shown_and_repeats_the_result():
    game, simulation = memory.Game(), memory.simulate(20, capacity=3)
    assert memory.Game(seed=game.seed) == game == memory.Game.from_letters(game.letters)
    assert pickle.loads(pickle.dumps(game)).seed == game.copy().seed == game.seed
    assert memory.simulate(20, capacity=3, seed=simulation.seed) == simulation
    deck = memory.Game.from_deck(range(20))
    assert memory.Game.from_deck(range(20), seed=deck.seed) == deck


class NamedGame(memory.Game):
    __slots__ = ("name",)


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, NamedGame.copy, lambda game: pickle.loads(pickle.dumps(game, 0))]
)
def test_a_subclass_keeps_its_attributes(duplicate):
    game = NamedGame(seed=1)
    game.name, game.notes = "first", [1]
    twin = duplicate(game)
    assert (type(twin), twin, twin.name, twin.notes) == (NamedGame, game, "first", [1])


@pytest.mark.parametrize(
    ("kind", "state"),
    [
        (memory.Game, ()),
        (memory.Game, (1, ["A"], [[0, 7]], [[5, 5]], None, 0)),
        (memory.Game, (1, [None], [[0, 0]], [[5, 5]], None, 0)),
        (memory.Game, (2, 7, {})),
        (memory.Game, (3,)),
        (memory.View, (1, [[5], [5, 5]], None, 0, False)),
        (memory.View, (2, [[5, 5]], None, 0, False, (True, [0] * 9, 0, []))),
        (memory.Player, (1, None, 3, 1, [])),
    ],
)
def test_a_damaged_pickle_is_a_parse_error(kind, state):
    with pytest.raises(gp.ParseError):
        kind.__new__(kind).__setstate__(state)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (lambda: memory.Game.from_letters(np.ma.masked_equal([[1, 2], [2, 1]], 2)), "letters has masked cells"),
        (lambda: memory.Game(players=9), "1 to 8 players"),
        (lambda: memory.Game(layout=[[1, 1, 1, 0]]), "the holes leave 3"),
        (lambda: memory.Game.from_deck(["a", ("b", "a")]), "share a face, 'a'"),
        (lambda: memory.Game.from_deck([("a", "b", "c")]), "3 faces"),
        (lambda: memory.Game.from_deck("abc", layout=np.ones((2, 4))), "from 4 to 6, but the board of 2 x 4 has 8"),
        (lambda: memory.Game.from_deck("abcdef", rows=3, cols=3), "an even number of cells"),
        (lambda: memory.Game.from_deck("abc", rows=2), "rows and cols together"),
        (lambda: memory.Game.from_deck("abc", rows=2, cols=2, layout=np.ones((2, 2))), "or a layout in their place"),
    ],
)
def test_what_makes_no_game_is_refused(start, cause):
    with pytest.raises(gp.Error, match=cause):
        start()


@pytest.mark.parametrize(
    "saved",
    [
        b"ice cream,Eis\ndog,Hund\ntaxi\n",
        '\r\n"ice cream";Eis;\r\ndog ; Hund;\r\ntaxi;;\r\n;;\r\n'.encode("utf-8-sig"),
        "ice cream\tEis\r\ndog\tHund\r\ntaxi\t\r\n".encode("utf-16"),
        b"taxi\nice cream;Eis\ndog;Hund",
        b'"ice\ncream",Eis\r\ndog,Hund\r\ntaxi,\r\n',
    ],
)
def test_the_command_reads_a_deck_as_people_save_it(command, saved):
    Path("deck.csv").write_bytes(saved)
    Path("shape.txt").write_text("1 1 . 1\n1 1 # 1\n")
    result = command("memory play --deck deck.csv --layout shape.txt --trials none --computer 1 --seed 1")
    assert " 1 |  ?   ?       ?\n" in result.out
    assert any(" is ice cream" in line and " is Eis" in line and "a match" in line for line in result.out.splitlines())
    assert result.out.endswith("the board is empty.\n")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--computer 2", "there is no seat 2"),
        ("--players 2 --computer 2 --computer 2:3", "seat 2 is given twice"),
        ("--computer 1:-1", "not a seat or a seat and a memory"),
        ("--trials many", "neither a whole number nor none"),
        ("--deck - --rows 4", "--rows and --cols together"),
        ("--deck - --letters AB", "--letters cannot be used with --deck"),
        ("--deck -", "'Bank' is on lines 1 and 3"),
    ],
)
def test_the_command_names_what_is_wrong(command, flags, cause):
    status, out, err = command(f"memory play {flags}", stdin="bank,Bank\n\nbench,Bank")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
