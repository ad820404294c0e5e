"""Effort, steering and packs, from Python and from the command line."""

import dataclasses
import json
import re
import statistics
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
import pytest

import gridpuzzle as gp
from gridpuzzle import onet
from support import DATA

PACK = DATA / "packs" / "version-1.json"
SVG = "{http://www.w3.org/2000/svg}"
LAYOUTS = "0 0 0 0 0 0\n0 1 1 1 1 0\n0 1 1 1 1 0\n0 1 9 9 1 0\n0 0 0 0 0 0\n\n1 1\n1 1\n"


def cleared_by(board, moves):
    board = board.copy()
    for a, b in moves:
        board.play(a, b)
    return board.cleared


def printed(command, words, stdin=""):
    status, out, err = command(f"onet {words} --json", stdin=stdin if isinstance(stdin, str) else json.dumps(stdin))
    assert status == 0, err
    return json.loads(out)


def test_an_effort_repeats_with_its_seed_and_follows_mechanics():
    board = onet.generate(4, 6, 4, seed=1).board
    found = onet.rate(board)
    assert onet.rate(board, seed=found.seed) == found
    frozen = onet.rate(onet.Board([[1, 1, 2, 2]], mechanics=onet.Mechanics(ice=[(0, 2)])), 3)
    assert (frozen.effort, frozen.risk) == (2.5, 0)
    assert onet.rate(board, timeout=0) == onet.Rating(0, 0, 0, effort=0, risk=0)


@pytest.mark.parametrize("level", onet.Level)
def test_a_printed_rating_tells_the_levels_apart_on_a_true_scale(command, level):
    ratings = [onet.rate(onet.Game(level, seed=seed).board, 20, seed=1) for seed in range(31)]
    usual = int(re.search(rf"{level} is about (\d+)", str(ratings[0]))[1])
    assert statistics.median(rating.effort for rating in ratings) == pytest.approx(usual, rel=0.1)
    assert str(ratings[0]).startswith(f"effort {ratings[0].effort:.0f} ")
    out = command("onet rate - --playouts 20 --seed 1", stdin=str(onet.Game(level, seed=0).board)).out
    assert f"effort {ratings[0].effort:.0f}:" in out
    assert f"{level} is about {usual}" in out


def test_a_steered_deal_has_its_effort_and_starts_a_game():
    mechanics = onet.Mechanics(ice=[(1, 1)])
    puzzle = onet.steer(np.ones((4, 6), int), 4, 30, seed=1, rules=onet.Rules(gravity="up"), mechanics=mechanics)
    assert onet.rate(puzzle.board, seed=2).effort == pytest.approx(30, rel=0.1)
    assert puzzle.rating.effort == pytest.approx(30, rel=0.06)
    assert (puzzle.board.mechanics, puzzle.board.rules.gravity) == (mechanics, "up")
    assert cleared_by(onet.Game(puzzle).board, puzzle.solution)
    with pytest.raises(gp.Error, match=r"out of reach.* ranged from 2 to 2"):
        onet.steer([[1, 1, 1, 1]], 2, 50)
    assert onet.steer([[1, 1, 1, 1]], [7, 7, 9, 9], 50, closest=True).rating.effort == 2


def test_a_game_starts_from_each_level_of_a_pack():
    pack = onet.load_pack(PACK)
    assert onet.write_pack(pack) == PACK.read_text("utf-8")
    assert [level.board.mechanics == onet.Mechanics() for level in pack] == [True, False, False, False]
    for level in pack:
        game = onet.Game(level)
        assert (game.board, game.time_left, game.settings.name) == (level.board, level.time_limit, level.name)
        for move in level.solution:
            game.play(move)
        assert game.status == "won"


def test_a_pack_may_be_longer_than_a_board_file_and_hold_any_name(command):
    level = onet.PackLevel('a\u2028"\\', onet.Board([[1, 1]]))
    Path("long.json").write_text(onet.write_pack([level]) + " " * 2**20, "utf-8")
    assert onet.load_pack("long.json") == [level]
    assert command("onet check long.json").status == 0
    with pytest.raises(gp.ParseError, match=r"level 1, line \d+: 'aside' is not a gravity"):
        onet.read_pack(onet.write_pack([level]).replace("none", "aside"))


def test_making_and_checking_report_progress_and_pass_on_its_errors():
    steps = []
    pack = onet.make_pack(3, seed=1, layouts=[np.ones((2, 4), int)], progress=steps.append)
    assert [report.faults for report in onet.check_pack(pack, progress=steps.append)] == [[]] * 3
    assert steps == [1] * 6
    with pytest.raises(ZeroDivisionError):
        onet.check_pack(pack, progress=lambda _: 1 / 0)
    with pytest.raises(gp.Error, match="stopped after 0 of 60 levels"):
        onet.make_pack(60, timeout=0)


def test_layouts_become_a_checked_pack_with_a_contact_sheet(command):
    Path("layouts.txt").write_text(LAYOUTS)
    words = "onet pack --layouts layouts.txt --wall 9 --gravity down --seed 1 --out a/pack.json --svg b/pack.svg"
    status, out, err = command(words, "--keep-margin")
    assert (status, err) == (0, "")
    assert out.startswith("a/pack.json: 2 levels, effort ")
    first, second = json.loads(Path("a/pack.json").read_text())["levels"]
    assert (first["layout"], first["rules"]["gravity"], "mechanics" in first) == (1, "down", False)
    assert second["mechanics"] == {"regions": [[[1, 1], [3, 4], "down"]]}
    assert second["board"][3][2:4] == [-1, -1]
    assert second["time_limit"] == onet.time_limit_for(second["effort"])
    assert "Level 2" in ET.parse("b/pack.svg").getroot().itertext()
    assert "\n2 levels passed" in command("onet check a/pack.json").out
    assert command(words, "--force").err.count("--keep-margin") == 1


def test_a_pack_replaces_files_only_with_force_and_never_by_halves(command, monkeypatch):
    Path("sheet.svg").write_text("mine")
    words = "onet pack --levels 1 --seed 1 --out pack.json --svg sheet.svg"
    assert command(words) == (2, "", "gridpuzzle: sheet.svg exists: --force replaces it\n")

    def fill_the_disk(path, content, write=Path.write_bytes):
        write(path, content[:10])
        if b"<svg" in content:
            raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_the_disk)
        assert command(words, "--force") == (2, "", "gridpuzzle: sheet.svg: No space left on device\n")
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"sheet.svg": "mine"}
    assert command(words, "--force").status == 0
    assert onet.load_pack("pack.json") == onet.make_pack(1, seed=1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("pack --out a --svg ./a", "the same file"),
        ("pack --out -", "no ordinary file"),
        ("pack --out a --levels 0", "--levels is 0, but must be at least 1"),
        ("pack --out a --gravity down", "need --layouts"),
        ("pack --out a --layouts -", "layout 1 has 3 cells for tiles"),
        (f"solve {PACK}", "levels 1 to 4: --pick N chooses"),
        (f"solve {PACK} --pick 5", "levels 1 to 4"),
        ("solve - --ice 2,1", "--ice 2,1 names no tile of the 1 x 3 board"),
        ("solve - --stone 1,1", "--stone 1,1 names no wall"),
        ("solve - --gravity up --gravity-cycle up,down", "exclude each other"),
        ("draw - --animate", "no solution to animate"),
        ("generate --effort 9 --clear-share 0 1", "not both"),
        ("generate --tiles 1:48 --kinds 2", "not both"),
        ("generate --tiles 1:24,1:24", "each kind once with its count"),
        ("generate --tiles 1,1", "each kind once with its count"),
        ("generate --tiles 1:2 --seed 1", "2 tiles cannot be dealt"),
        ("play -", "must be in a file"),
    ],
)
def test_a_mistake_is_one_line_and_writes_nothing(command, words, cause):
    status, out, err = command(f"onet {words}", stdin="1 1 1\n")
    assert (status, out, err.count("\n"), list(Path().iterdir())) == (2, "", 1, [])
    assert cause in err


def test_check_lists_the_levels_that_fail_and_exits_with_1(command):
    boards = "A A B\nC C B\n\nA B\nB A\n\nA A\nA A\n"
    assert command("onet check -", stdin=boards)[:2] == (
        1,
        "level  effort  risk\n    1       3    0%\n    2       6  100%\n    3       2    0%\n"
        "risk is the share of random games that meet a dead end\n"
        "level 2: unsolvable: no order of moves clears it\n"
        "level 3: out of order: its effort is 2, after 3 in level 1\n"
        "2 of 3 levels failed\n"
        "read 3 boards of 2 x 2 to 2 x 3: 4 to 6 tiles of 1 to 3 kinds, 0 walls\n",
    )
    status, out, _ = command("onet check - --any-order --max-nodes 0 --json", stdin=boards)
    assert (status, json.loads(out)["failed"]) == (1, 1)
    assert [level["verdict"] for level in json.loads(out)["levels"]] == ["solvable", "unknown", "solvable"]
    wrong = dataclasses.replace(onet.load_pack(PACK)[1], solution=[((1, 0), (1, 2))])
    status, out, _ = command("onet check -", stdin=onet.write_pack([wrong]))
    assert (status, out.splitlines()[-3]) == (1, "level 1 (Ice and a stone): wrong solution: move 1 is illegal")


@pytest.mark.parametrize("flags", ["--gravity up --no-outside", "--ice 2,2 --gravity-cycle up,left --no-neighbours"])
def test_rules_mechanics_and_the_solution_travel_in_json(command, flags):
    dealt = printed(command, f"generate --rows 4 --cols 6 --seed 1 {flags}")
    level = {key: held for key, held in dealt.items() if key != "seed"}
    passed_on = dealt
    for words in ("draw -", "rate - --playouts 2", "solve -", "draw -"):
        passed_on = printed(command, words, passed_on)
        assert passed_on.items() >= level.items()
    del level["solution"]
    board = onet.Board(level["board"], onet.Rules(**level["rules"]), onet.Mechanics(**level.get("mechanics", {})))
    assert board != onet.Board(level["board"])
    assert cleared_by(board, dealt["solution"])
    assert cleared_by(board, printed(command, "solve -", level)["moves"])


def test_generate_deals_given_tiles_with_mechanics_in_a_band(command):
    dealt = printed(command, "generate --rows 3 --cols 4 --tiles 3:8,40:4 --ice 2,2 --clear-share 0.5 1 --seed 1")
    puzzle = onet.generate(3, 4, {3: 8, 40: 4}, seed=1, mechanics=onet.Mechanics(ice=[(1, 1)]), band=onet.Band(0.5, 1))
    assert onet.Board(dealt["board"], mechanics=onet.Mechanics(**dealt["mechanics"])) == puzzle.board


def test_flags_override_a_file_and_drop_a_solution_that_no_longer_holds(command):
    assert printed(command, f"solve {PACK} --pick 3 --max-nodes 0")["verdict"] == "solvable"
    drawn = printed(command, f"draw {PACK} --pick 3 --gravity none --no-outside")
    assert (drawn["mechanics"]["gravity_cycle"], drawn["rules"]["outside"], "solution" in drawn) == ([], False, False)
    assert printed(command, "solve -", drawn)["verdict"] == "unsolvable"
    assert printed(command, "solve - --outside", drawn)["verdict"] == "solvable"
    assert printed(command, "solve - --no-mechanics", drawn)["verdict"] == "solvable"


def test_each_board_of_a_file_keeps_its_own_rules(command):
    levels = [{"board": [[1, 2, 1], [2, 3, 3]], "rules": {"max_turns": turns}} for turns in (0, 3)]
    for text in (json.dumps(levels), json.dumps({"levels": levels}), "\n".join(map(json.dumps, levels)) + "\n"):
        assert [printed(command, f"solve - --pick {n}", text)["verdict"] for n in (1, 2)] == ["unsolvable", "solvable"]


def test_other_programs_may_use_the_same_keys_but_our_rules_must_be_right(command):
    assert printed(command, "solve -", {"board": [[1, 1]], "rules": "classic", "solution": [1, 2]})["moves"]
    status, _, err = command("onet solve -", stdin='{"board": [[1, 1]], "rules": {"gravity": "aside"}}')
    assert status == 2
    assert err.startswith("gridpuzzle: standard input: line 1: 'aside' is not a gravity")


def test_an_animation_shows_each_move_and_keeps_labels_as_text(command):
    picture = ET.fromstring(command("onet draw - --animate", stdin='[["<b>", "fig"], ["<b>", "fig"]]').out)
    assert len(list(picture.iter(f"{SVG}polyline"))) == 2
    assert [text.text for text in picture.iter(f"{SVG}text")] == ["<b>", "fig"] * 2
    with pytest.raises(gp.IllegalMove):
        onet.Board([[1, 2]]).to_animated_svg([((0, 0), (0, 1))])
