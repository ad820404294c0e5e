"""Whatever takes a board keeps its rules, mechanics and labels. An argument overrides them, and a default never does.

A new call or command that takes a board fails here until it has its line in one of the tables.
"""

import argparse
import copy
import dataclasses
import inspect
import json
import pickle
import re
from collections import Counter
from itertools import chain
from pathlib import Path

import numpy as np
import pytest

import gridpuzzle as gp
from gridpuzzle import onet
from gridpuzzle._cli import _parser
from support import clears

RULES = onet.Rules(max_turns=3, outside=False, gravity="down")
MECHANICS = onet.Mechanics(ice=[(0, 1)], stones=[(0, 3)], neighbours_match=False)
ROWS = [
    ["spring", "fig", "summer", "rock", None],
    ["fig", "autumn", "plum", "winter", None],
    ["plum", "kiwi", None, "kiwi", None],
    ["lime", None, "lime", None, None],
]
MARKS = {"wall": "rock", "groups": [["spring", "summer", "autumn", "winter"]]}
PAIR = ((0, 0), (0, 1))


def whole():
    """Its tiles have fallen, so that no label lies where it began."""
    board = onet.Board.from_labels(ROWS, RULES, MECHANICS, **MARKS)
    board.play((3, 0), (3, 2))
    return board


def tiles_of(board):
    return board.to_numpy()[board.to_numpy() > 0]


def shut_in():
    """It has no move, but would have one without its rules, and also without its mechanics."""
    return onet.Board.from_labels([["fig", "fig"]], onet.Rules(outside=False), onet.Mechanics(neighbours_match=False))


def labels_by_kind(board):
    return Counter(zip(board.to_numpy().flat, chain(*board.to_labels()), strict=True))


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def started(**settings):
    return onet.Game(onet.Settings(**settings), seed=1).board


def replaced(settings, **changes):
    return onet.Game(dataclasses.replace(settings, **changes), seed=1).board


# Each gives the board back as it is.
PASSES_ON = {
    "Board": onet.Board,
    "Board.copy": onet.Board.copy,
    "Board, copied": copy.copy,
    "Board, copied deeply": copy.deepcopy,
    "Board, pickled": pickled,
    "Game": lambda board: onet.Game(board).board,
    "Game, copied": lambda board: onet.Game(board).copy().board,
    "Game, pickled": lambda board: pickled(onet.Game(board)).board,
    "Puzzle": lambda board: onet.Game(onet.Puzzle(board, [], 1)).board,
    "PackLevel": lambda board: onet.Game(onet.PackLevel("", board)).board,
    "PackLevel, its settings": lambda board: replaced(onet.PackLevel("", onet.Board([[1, 1]])).settings(), board=board),
    "Settings": lambda board: started(board=board, time_limit=9),
    "Settings, with None": lambda board: started(board=board, rules=None, mechanics=None),
    "Settings, pickled": lambda board: replaced(pickled(onet.Settings()), board=board),
    "Settings, copied": lambda board: replaced(copy.deepcopy(onet.Settings(board=board))),
    "Settings, replaced": lambda board: replaced(onet.Settings(board=board), hints=1),
    "Settings, of another board": lambda board: replaced(onet.Settings(board=shut_in()), board=board),
    "Settings, of a level": lambda board: replaced(onet.settings_for("hard"), board=board),
    "Settings, of a game": lambda board: replaced(onet.Game("easy").settings, board=board),
}

# Each deals onto the board as its layout, and takes the keywords `rules` and `mechanics` unless it is a pack's.
DEALS = {
    "fill": lambda board, **given: onet.fill(board, 4, seed=1, **given).board,
    "fill, in a band": lambda board, **given: onet.fill(board, 4, seed=1, band=onet.Band(), **given).board,
    "steer": lambda board, **given: onet.steer(board, 4, 9, seed=1, closest=True, **given).board,
    "Settings, as a layout": lambda board, **given: started(layout=board, kinds=4, **given),
    "survey": lambda board, **given: onet.survey(layout=board, kinds=4, deals=1, seed=1, **given).board(0),
    "make_pack": lambda board: onet.make_pack(1, seed=1, layouts=[board], kinds=4)[0].board,
}


def can_play(play):
    try:
        play(PAIR)
    except gp.IllegalMove:
        return False
    return True


# Each says whether a board of two tiles can be cleared.
JUDGES = {
    "solve": lambda board: onet.solve(board).verdict == "solvable",
    "diagnose": lambda board: onet.diagnose(board).verdict == "solvable",
    "rate": lambda board: onet.rate(board, 1).risk == 0,
    "check_pack": lambda board: onet.check_pack([onet.PackLevel("", board)])[0].verdict == "solvable",
    "write_pack": lambda board: not onet.read_pack(onet.write_pack([onet.PackLevel("", board)]))[0].board.stuck,
    "Game, saved": lambda board: not onet.Game.restore(onet.Game(board).save()).board.stuck,
    "Game, its settings": lambda board: not onet.Game(onet.Game(board).settings).board.stuck,
    "find_path": lambda board: onet.find_path(board, *PAIR) is not None,
    "Board.connects": lambda board: board.connects(PAIR),
    "Board.path": lambda board: board.path(PAIR) is not None,
    "Board.moves": lambda board: board.moves() != [],
    "Board.play": lambda board: can_play(board.play),
    "Board.play_with_shifts": lambda board: can_play(board.play_with_shifts),
    "Board.to_animated_svg": lambda board: can_play(lambda move: board.to_animated_svg([move])),
}

# What each of these gives must change with the parts named.
SHOWS = {
    "Board.key": (onet.Board.key, "rules mechanics"),
    "Board, as code": (repr, "rules mechanics"),
    "Board.draw": (onet.Board.draw, "mechanics"),
    "Board.to_svg": (onet.Board.to_svg, "mechanics labels"),
    "Board.to_animated_svg": (lambda board: board.to_animated_svg([]), "mechanics labels"),
    "Board.to_labels": (onet.Board.to_labels, "labels"),
    "Game, in a notebook": (lambda board: onet.Game(board)._repr_svg_(), "mechanics labels"),
    "contact_sheet": (lambda board: onet.contact_sheet([onet.PackLevel("", board)]), "rules mechanics"),
}

ONLY_CELLS = {"Board.to_numpy"}


def public_calls():
    for name in onet.__all__:
        if inspect.isfunction(value := getattr(onet, name)):
            yield name, value
        elif inspect.isclass(value) and not issubclass(value, str):
            yield name, value.__init__
            members = inspect.getmembers(value, lambda held: inspect.isroutine(held) and not inspect.ismethod(held))
            yield from ((f"{name}.{member}", held) for member, held in members if not member.startswith("_"))


def takes_a_board(name, call):
    hints = " ".join(str(each.annotation) for each in inspect.signature(call).parameters.values())
    return name.startswith("Board.") or re.search(r"Board|ArrayLike|SupportsArray|Puzzle|PackLevel|Settings", hints)


def test_every_public_call_that_takes_a_board_is_tried_here():
    tried = {name.split(",")[0] for name in chain(PASSES_ON, DEALS, JUDGES, SHOWS)}
    assert {name for name, call in public_calls() if takes_a_board(name, call)} == tried | ONLY_CELLS


@pytest.mark.parametrize("name", PASSES_ON)
def test_a_board_is_passed_on_whole(name):
    found = PASSES_ON[name](board := whole())
    assert (found, found.rules, found.mechanics) == (board, RULES, board.mechanics)
    assert (len(found.mechanics.ice), len(found.mechanics.stones)) == (1, 1)
    assert found.to_labels() == board.to_labels() != ROWS


@pytest.mark.parametrize("name", DEALS)
def test_a_deal_has_the_rules_mechanics_and_labels_of_its_layout(name):
    found = DEALS[name](layout := whole())
    assert (found.rules, found.mechanics) == (RULES, layout.mechanics)
    assert labels_by_kind(found) == labels_by_kind(layout)
    assert name == "survey" or onet.solve(found).verdict == "solvable"


def test_a_deal_of_kinds_without_labels_has_none():
    layout = onet.Board.from_labels([[2, 2, 2, 2]])
    assert sorted(*onet.fill(layout, 2).board.to_labels()) == [1, 1, 2, 2]


@pytest.mark.parametrize("name", JUDGES)
def test_a_verdict_follows_both_rules_and_mechanics(name):
    boards = [shut_in(), onet.Board(shut_in(), onet.Rules()), onet.Board(shut_in(), mechanics=onet.Mechanics())]
    assert [*map(JUDGES[name], boards)] == [False, True, True]


def test_a_reason_names_the_labels():
    assert "fig" in onet.diagnose(onet.Board.from_labels([["fig", "kiwi"], ["kiwi", "fig"]])).reason


@pytest.mark.parametrize("name", SHOWS)
def test_what_shows_a_board_shows_its_parts(name):
    show, parts = SHOWS[name]
    board = whole()
    without = {
        "rules": onet.Board(board, onet.Rules()),
        "mechanics": onet.Board(board, mechanics=onet.Mechanics()),
        "labels": onet.Board(board.to_numpy(), board.rules, board.mechanics),
    }
    assert [part for part in parts.split() if show(without[part]) == show(board)] == []


OVERRIDDEN = {
    "Board": onet.Board,
    "Settings": lambda board, **given: started(board=board, **given),
    "Settings, replaced": lambda board, **given: replaced(onet.Settings(board=board), **given),
    "Settings, given first": lambda board, **given: replaced(pickled(onet.Settings(**given)), board=board),
    **{name: deal for name, deal in DEALS.items() if name != "make_pack"},
}


@pytest.mark.parametrize("name", OVERRIDDEN)
def test_a_given_argument_overrides_the_board_even_if_it_equals_the_default(name):
    board = whole()
    classic, plain = OVERRIDDEN[name](board, rules=onet.Rules()), OVERRIDDEN[name](board, mechanics=onet.Mechanics())
    assert (classic.rules, classic.mechanics) == (onet.Rules(), board.mechanics)
    assert (plain.rules, plain.mechanics) == (RULES, onet.Mechanics())
    assert labels_by_kind(classic) == labels_by_kind(plain) == labels_by_kind(board)


def test_settings_show_the_rules_that_will_be_played_and_changed_ones_count_as_given():
    settings = onet.Settings(board=whole())
    assert (settings.rules, onet.Settings().rules) == (RULES, onet.Rules())
    assert settings != onet.Settings(board=whole(), rules=onet.Rules())
    upward = dataclasses.replace(settings.rules, gravity="up")
    assert replaced(settings, rules=upward).rules == upward


@pytest.mark.parametrize("tiles", ["board", "layout"])
def test_plain_cells_in_place_of_a_board_never_keep_its_rules_and_lose_its_mechanics_unasked(tiles):
    board = whole()
    settings, cells = onet.Settings(**{tiles: board}, kinds=4), {tiles: board.to_numpy()}
    with pytest.raises(gp.Error, match=r"mechanics=board\.mechanics"):
        replaced(settings, **cells)
    for choice, expected in [
        ({"mechanics": board.mechanics}, (RULES, board.mechanics)),
        ({"mechanics": onet.Mechanics()}, (RULES, onet.Mechanics())),
        ({"rules": None}, (onet.Rules(), onet.Mechanics())),
    ]:
        found = replaced(settings, **cells, **choice)
        assert (found.rules, found.mechanics) == expected
    without_mechanics = onet.Settings(**{tiles: onet.Board(board, mechanics=onet.Mechanics())}, kinds=4)
    assert replaced(without_mechanics, **cells).rules == RULES


def test_find_path_takes_given_rules_over_those_of_a_board_and_ignores_its_ends():
    board = onet.Board([[1, 2]], onet.Rules(outside=False), onet.Mechanics(ice=[(0, 0)], neighbours_match=False))
    assert onet.find_path(board, *PAIR, onet.Rules()) == onet.Board([[1, 1]], None, shut_in().mechanics).path(PAIR)


def test_every_way_to_make_a_board_takes_mechanics(tmp_path):
    (tmp_path / "board.txt").write_text("A A")
    parts = (shut_in().rules, shut_in().mechanics)
    assert onet.Board.parse("A A", *parts) == onet.Board.load(tmp_path / "board.txt", *parts) == shut_in()


def test_a_game_keeps_each_label_on_its_tile_through_falls_shuffles_undo_and_restart():
    start = whole()
    by_id = [*chain(*start.to_labels()), None]
    game = onet.Game(start, seed=1)
    steps = [lambda: game.play(game.board.moves()[0]), game.shuffle, game.undo, game.undo, game.redo, game.restart]
    for step in steps:
        before = game.board
        step()
        assert game.board != before
        for board in (game.board, game.copy().board, pickled(game).board, pickled(game.board)):
            on_tiles = np.array(board.to_labels())[board.to_numpy() > 0].tolist()
            assert on_tiles == [by_id[number] for number in game.tile_ids().flat if number >= 0]
            assert board.rules == RULES


def test_a_deal_onto_a_board_can_be_cleared_under_its_gravity():
    layout = onet.generate(6, 8, 6, seed=4, rules=onet.Rules(gravity="up")).board
    for seed in range(20):
        puzzle = onet.fill(layout, tiles_of(layout), seed=seed)
        assert puzzle == onet.generate(6, 8, tiles_of(layout), seed=seed, rules=layout.rules)
        assert clears(puzzle.board, puzzle.solution)


# The command line

PRINTS_JSON = {
    "generate": "--kinds 4 --seed 1 --layout",
    "generate, in a band": "--tiles 1:4,2:2,3:2,4:2 --clear-share 0 1 --seed 1 --layout",
    "generate, for an effort": "--kinds 4 --effort 9 --closest --seed 1 --layout",
    "solve": "",
    "draw": "",
    "rate": "--seed 1",
}
PRINTS_LABELS = ["solve", "solve --svg", "draw", "draw --svg", "draw --animate", "generate --kinds 4 --svg --layout"]
SAYS_STUCK = {
    "check": ("check", "unsolvable"),
    "play": ("play --seed 1", "No link joins"),
    "solve": ("solve", "unsolvable"),
    "rate": ("rate", "in 0.0% of"),
}
TRIED_ONE_BY_ONE = {"pack", "race", "survey"}
NAMES = {"1": "season", "2": "fig", "3": "plum", "4": "kiwi"}


def json_of(board):
    parts = {"rules": dataclasses.asdict(board.rules), "mechanics": dataclasses.asdict(board.mechanics)}
    return json.loads(json.dumps({"board": board.to_numpy().tolist(), **parts}))


def file_of(board, **more):
    Path("board.json").write_text(json.dumps(json_of(board) | more))
    return "board.json"


def commands_of(parser):
    return next(action for action in parser._actions if isinstance(action, argparse._SubParsersAction)).choices


def test_every_command_is_tried_here():
    tried = {name.split(",")[0] for name in chain(PRINTS_JSON, SAYS_STUCK)}
    assert set(commands_of(commands_of(_parser())["onet"])) == tried | TRIED_ONE_BY_ONE


@pytest.mark.parametrize("name", PRINTS_JSON)
def test_json_passes_on_rules_mechanics_and_labels_and_a_flag_overrides_only_its_own(command, name):
    words = f"onet {name.split(',')[0]} {PRINTS_JSON[name]} {file_of(whole(), kind_labels=NAMES)} --json"
    given = json_of(whole())
    for flags, rules in [([], given["rules"]), (["--outside"], given["rules"] | {"outside": True})]:
        printed = json.loads(command(words, *flags).out)
        assert (printed["rules"], printed["mechanics"], printed["kind_labels"]) == (rules, given["mechanics"], NAMES)


@pytest.mark.parametrize("words", PRINTS_LABELS)
def test_the_labels_of_a_table_come_through_a_pipe(command, words):
    piped = command("onet rate - --json --gravity down", stdin="fig,kiwi,kiwi,fig\nplum,plum,lime,lime").out
    assert "kiwi" in command(f"onet {words} -", stdin=piped).out


@pytest.mark.parametrize("labels", [{"1": 5}, {"1": ""}, {"1": None}])
def test_labels_in_json_are_texts(command, labels):
    status, _, err = command("onet draw", file_of(shut_in(), kind_labels=labels))
    assert (status, "must give each kind a text" in err) == (2, True)


@pytest.mark.parametrize("name", SAYS_STUCK)
def test_a_command_judges_by_the_rules_and_mechanics_of_its_file(command, name):
    words, stuck = SAYS_STUCK[name]
    answers = [
        command(f"onet {words} {file_of(shut_in())} {flags}", stdin="1 1 1 2\n").out
        for flags in ("", "--outside", "--no-mechanics")
    ]
    assert [stuck in answer for answer in answers] == [True, False, False]


def test_a_pack_has_the_rules_and_mechanics_of_its_layouts(command):
    assert command("onet pack --seed 1 --out pack.json --layouts", file_of(whole())).status == 0
    [level] = onet.load_pack("pack.json")
    assert (level.board.rules, level.board.mechanics) == (RULES, whole().mechanics)


def test_a_race_tells_a_solver_the_rules_of_a_file_and_refuses_mechanics(command):
    board = onet.Board([[1, 2, 1, 2]], onet.Rules(outside=False, gravity="left"))
    out = command("onet race --timeout 60 --json --file", file_of(board), "--solver", "echo 0 0 0 2").out
    assert json.loads(out)["faults"][0]["detail"].startswith("move 1 is illegal")
    assert Path("race/file-1.txt").read_text().startswith("1 4 2 0 left 60\n")
    assert "no board with mechanics" in command("onet race --force --file", file_of(shut_in())).err


def test_a_survey_shows_a_deal_with_its_rules(command):
    shown = json.loads(command("onet survey --rows 4 --cols 4 --seed 1 --gravity down --show 3 --json").out)
    survey = onet.survey(4, 4, 4, 1, seed=1, rules=onet.Rules(gravity="down"))
    assert onet.Board(shown["board"], onet.Rules(**shown["rules"])) == survey.board(3)


def test_a_board_is_not_taken_for_rows_of_labels():
    with pytest.raises(TypeError, match=r"Board\(board\) copies"):
        onet.Board.from_labels(whole())


@pytest.mark.parametrize("deal", ["generate --rows 4 --cols 6", "survey --rows 4 --cols 6 --kinds 6 --show 0"])
@pytest.mark.parametrize("flags", ["--gravity up --ice 2,2", "--no-outside", "--gravity-cycle up,left"])
def test_a_command_s_plain_text_carries_its_rules_to_the_next(command, deal, flags):
    text, as_json = (command(f"onet {deal} {flags} --seed 1 {form}").out for form in ("", "--json"))
    assert onet.Board.parse(text) == onet.Board.parse(as_json) != onet.Board(onet.Board.parse(text).to_numpy())
    assert command("onet draw - --json", stdin=text).out == command("onet draw - --json --pick 2", stdin=text * 2).out
    drawn = command("onet draw - --json", stdin=text.replace("\n", "\r\n")).out
    assert onet.Board.parse(drawn) == onet.Board.parse(as_json)


def test_a_classic_board_s_text_has_no_comment_and_a_damaged_comment_is_refused(command):
    assert "//" not in command("onet generate --seed 1").out
    up, down = (command(f"onet generate --seed 1 --gravity {way}").out for way in ("up", "down"))
    for text in (up + down, up[:-3], up.replace("rules", "rulez"), up.replace("up", "sideways")):
        with pytest.raises(gp.ParseError, match="line 7"):
            onet.Board.parse(text)
