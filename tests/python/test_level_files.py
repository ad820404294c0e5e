"""Level files as games keep them: one reading or a refusal, sizes that are used or checked, and many boards."""

import io
import json

import pytest

import gridpuzzle as gp
from gridpuzzle import coins, onet
from support import DATA

FILES = DATA / "level-files"
FIRST, SECOND = [[1, 2, 3], [3, 2, 1]], [[4, 4, 5], [5, 6, 6]]


def drawn(command, name, *flags):
    status, out, err = command("onet draw --json", FILES / name, *flags)
    assert status == 0, err
    return json.loads(out)["board"], err


def all_grids(text, **options):
    return [grid.cells.tolist() for grid in gp.load_grids(io.StringIO(text), **options)]


@pytest.mark.parametrize("path", sorted((DATA / "board-forms").glob("same-*")), ids=lambda path: path.name)
def test_a_clean_file_is_one_grid(command, path):
    assert gp.load_grids(path) == [gp.load_grid(path)]
    assert command("onet draw", path).err == ""


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("size-prefix.txt", [[5, 6, 7, 5], [6, 8, 8, 7]]),
        ("tiled-csv.tmx", [[1, 2, 0, 1], [3, 3, 0, 2]]),
        ("tiled-flat.json", [[1, 2, 0, 1], [3, 3, 0, 2]]),
    ],
)
def test_a_file_that_says_what_it_holds_is_read_so(command, name, cells):
    assert drawn(command, name) == drawn(command, name, "--exact") == (cells, "")
    assert onet.Board.load(FILES / name) == onet.Board(cells)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("coordinates.json", "gives the size 4 x 6, but the board has 2 rows of 2 cells"),
        ("rows.xml", "is XML, but no Tiled map"),
        ("several-levels.json", "holds 2 grids.*--pick N"),
    ],
)
def test_a_file_that_is_not_one_board_is_refused_for_that_cause(command, name, cause):
    with pytest.raises(gp.ParseError, match=cause):
        gp.load_grid(FILES / name)
    status, out, err = command("onet draw", FILES / name)
    assert (status, out) == (2, "")
    assert all(part in err for part in cause.split(".*"))


@pytest.mark.parametrize(
    ("name", "cause", "exact"),
    [
        ("zero-is-a-tile.txt", "'00' is as common as a kind", [[1, 2, 3, 1], [3, 4, 4, 2]]),
        ("south-wind.json", "'nan' may be a tile", [[2, 1], [1, 2]]),
        ("words-in-first-row.csv", "'spring summer 1 1' may be a heading", [[6, 7, 1, 1], [2, 3, 3, 2], [4, 4, 5, 5]]),
    ],
)
def test_a_file_with_two_readings_is_refused_until_an_option_settles_it(command, name, cause, exact):
    path = FILES / name
    status, out, err = command("onet draw", path)
    assert (status, out, cause in err, "--exact" in err) == (2, "", True, True)
    assert drawn(command, name, "--exact") == (exact, "")
    for read in (gp.load_grid, gp.load_grids, onet.Board.load):
        with pytest.raises(gp.ParseError, match=f"{cause}.*`exact`"):
            read(path)
    assert onet.Board.load(path, exact=True) == onet.Board.parse(path.read_bytes(), exact=True) == onet.Board(exact)


def test_the_south_wind_decides_the_verdict(command):
    assert command("onet solve --empty nan", FILES / "south-wind.json").out.startswith("solvable")
    assert command("onet solve --exact", FILES / "south-wind.json").out.startswith("unsolvable")


@pytest.mark.parametrize("words", ["draw", "solve", "rate --seed 1", "check"])
def test_a_command_ends_with_what_it_read(command, words):
    text = "// mine\nMy \x1b level,,,,\n,A,B,C,D\n1,fig,fig,#,\n2,,kiwi,kiwi,#\n"
    assert command(f"onet {words} -", stdin=text).out.splitlines()[-1] == (
        "read 2 x 4: 4 tiles of 2 kinds, 2 walls; "
        "skipped line 1 ('// mine'), line 2 ('My \\x1b level'), line 3, the first column"
    )


def test_a_command_takes_a_few_misread_tiles_but_no_other_table(command):
    assert command("onet solve -", stdin="A,B,A\nC,B,D").out.startswith("unsolvable: these kinds have an odd number")
    assert "seems to be no board" in command("onet solve -", stdin="name,age\nAnn,30\nBob,41").err
    for sure in ("1 2\n3 4\n", '{"board": [[1, 2], [3, 4]]}'):
        assert command("onet solve -", stdin=sure).out.startswith("unsolvable")


def test_our_own_json_is_never_in_doubt_and_brings_its_rules():
    text = '{"board": [[0, 1, 2, -1], [2, 1, 0, -1]],\n"rules": {"max_turns": 1},\n"mechanics": {"stones": [[0, 3]]}}'
    board = onet.Board([[0, 1, 2, -1], [2, 1, 0, -1]], onet.Rules(max_turns=1), onet.Mechanics(stones=[(0, 3)]))
    assert onet.Board.parse(text) == board
    assert onet.Board.parse(text, onet.Rules()) == onet.Board(board, onet.Rules())
    for wrong, cause in [
        (text.replace("max_turns", "maxTurns"), "line 2: 'maxTurns' is no key of rules: the nearest is 'max_turns'"),
        (text.replace("stones", "Stone"), "line 3: 'Stone' is no key of mechanics: the nearest is 'stones'"),
        (text.replace("1}", "1,}"), "line 2: expected text in double quotes for a key"),
    ]:
        with pytest.raises(gp.ParseError, match=cause):
            onet.Board.parse(wrong)


def test_a_shape_trims_blank_padding(command):
    assert drawn(command, "blank-padding.csv")[0] == [[1, 2, 0, 3, 0], [3, 2, 1, 0, 0], [0] * 5]
    assert drawn(command, "blank-padding.csv", "--shape", "2x4") == ([[1, 2, 0, 3], [3, 2, 1, 0]], "")
    assert "is not rows and columns" in command("onet draw - --shape 0x4").err
    with pytest.raises(TypeError, match="shape must be a pair"):
        gp.read_grid("1 1", shape="2x4")


def test_pick_and_load_grids_reach_every_board(command):
    assert drawn(command, "several-levels.json", "--pick", 2) == ([[1, 1, 1], [1, 0, 1], [1, 1, 1]], "")
    assert [grid.cells.shape for grid in gp.load_grids(FILES / "several-levels.json")] == [(2, 2), (3, 3)]
    assert "there is no grid 3: the text holds 2" in command("onet draw --pick 3", FILES / "several-levels.json").err
    assert "--pick is 0, but must be at least 1" in command("onet draw --pick 0", FILES / "several-levels.json").err

    assert "--pick N chooses one, or give the --shape" in command("onet draw", FILES / "two-boards.txt").err
    assert len(drawn(command, "two-boards.txt", "--shape", "4x4")[0]) == 4
    assert drawn(command, "two-boards.txt", "--pick", 2) == ([[5, 6, 5, 6], [6, 5, 6, 5]], "")


def test_a_damaged_board_does_not_hide_the_others(command):
    text = "[[[1, 1], [2]], [[3, 3], [4, 4]]]"
    assert json.loads(command("onet draw --json --pick 2 -", stdin=text).out)["board"] == [[3, 3], [4, 4]]
    with pytest.raises(gp.ParseError, match="grid 1, line 1: row 1 has 2 cells"):
        all_grids(text)


@pytest.mark.parametrize(
    "text",
    [
        f"[{FIRST}, {SECOND}]",
        f"{FIRST}\n{SECOND}\n",
        json.dumps({"levels": [{"map": FIRST, "stars": [1, 2, 3]}, {"map": SECOND}]}, indent=1),
        json.dumps([{"board": board, "solution": [[[0, 0], [0, 1]]]} for board in (FIRST, SECOND)]),
        f"board: {FIRST}\nboard: {SECOND}",
        f"board = {FIRST}\nbonus = {SECOND}",
        "[1, 2, 3]\n[3, 2, 1]\n\n[4, 4, 5]\n[5, 6, 6]",
        "first:\n  - [1, 2, 3]\n  - [3, 2, 1]\nsecond:\n  - [4, 4, 5]\n  - [5, 6, 6]",
        "2:3:[1, 2, 3, 3, 2, 1]\n2:3:[4, 4, 5, 5, 6, 6]",
        "2x3 [1 2 3 3 2 1]\n2x3 [4 4 5 5 6 6]",
        '{"rows": 2, "cols": 3, "cells": [1, 2, 3, 3, 2, 1]}\n{"rows": 2, "cols": 3, "cells": [4, 4, 5, 5, 6, 6]}',
        '{"height": 2, "width": 3, "levels": [[1, 2, 3, 3, 2, 1], [4, 4, 5, 5, 6, 6]]}',
        '{"rows": 2, "cols": 3, "levels": [{"cells": [1, 2, 3, 3, 2, 1]}, {"cells": [4, 4, 5, 5, 6, 6]}]}',
        "int levels[2][2][3] = {{{1, 2, 3}, {3, 2, 1}}, {{4, 4, 5}, {5, 6, 6}}};",
        "Level 1 (easy)\n1 2 3\n3 2 1\n\nLevel 2 (hard)\n4 4 5\n5 6 6\n",
    ],
)
def test_files_of_several_boards(text):
    assert all_grids(text) == [FIRST, SECOND]


@pytest.mark.parametrize(
    "text",
    ["123321\n445566", "1,2,3,3,2,1\n4,4,5,5,6,6", "[1,2,3,3,2,1]\n[4,4,5,5,6,6]", '["123321", "445566"]'],
)
def test_with_a_shape_each_line_is_a_board(command, text):
    assert all_grids(text, shape=(2, 3)) == [FIRST, SECOND]
    assert json.loads(command("onet draw --json --shape 2x3 --pick 2 -", stdin=text).out)["board"] == SECOND
    assert "if each line is one, give its --shape" in command("onet draw --pick 2 -", stdin=text).err


@pytest.mark.parametrize(
    "text",
    [
        "2:3:[1, 2, 3, 3, 2, 1]",
        "2 : 3 : [1, 2, 3, 3, 2, 1]",
        '{"size": {"w": 3, "h": 2}, "tiles": [1, 2, 3, 3, 2, 1]}',
        '{"size": [2, 3], "tiles": [1, 2, 3, 3, 2, 1]}',
        '{"rowCount": 2, "colCount": 3, "map": [[1, 2, 3], [3, 2, 1]]}',
        "2, 3, [1, 2, 3, 3, 2, 1]",
        "2 3\n[1, 2, 3, 3, 2, 1]",
        "2 3\n[1, 2, 3]\n[3, 2, 1]",
        "int level[2][3] = {1, 2, 3, 3, 2, 1};",
        '{"numRows": 2.0, "numCols": 3, "tiles": [1, 2,\n3, 3,\n2, 1]}',
        '{"rows": 2, "columns": 3, "stones": [[0, 1], [1, 0]], "map": ["123", "321"]}',
        "rows: 2\ncols: 3\nmap:\n  - [1, 2, 3]\n  - [3, 2, 1]",
    ],
)
def test_a_stated_size_is_used_or_checked(text):
    assert gp.read_grid(text).cells.tolist() == FIRST
    with pytest.raises(gp.ParseError, match="gives the size 4 x 3"):
        gp.read_grid(text.replace("2", "4", 1))
    assert gp.read_grid(text.replace("2", "4", 1), shape=(2, 3)).cells.tolist() == FIRST


def test_a_time_is_no_size():
    assert gp.read_grid("12:30: [1, 2, 3]\n12:31: [3, 2, 1]").cells.tolist() == FIRST


def test_a_layout_with_a_code_of_its_own_is_refused(command):
    generate = ("onet generate --seed 1 --layout", FILES / "obstacle-code.json")
    assert (
        "has 2 codes ('1', '90'): name all but the one for tiles with --empty, --wall, --ice or --stone"
        in command(*generate).err
    )
    _, out, err = command(*generate, "--wall", 90)
    assert (out.splitlines()[1].split()[1:3], err) == (["#", "#"], "")
    assert command("onet generate --seed 1 --layout", FILES / "tiled-csv.tmx").err == ""


@pytest.mark.parametrize(
    "text",
    [
        "XXoo\nooXX",
        "1 1 90\n1 1 90",
        "XXXXoo\nXXIIoo",
        "XXXX\nIIOO",
        "X  X\nX  X",
        "XX  XX\nXX  XX",
        "X.X X.X\nX.X X.X",
    ],
)
def test_a_layout_is_one_code_or_a_dealt_board(command, text):
    assert "--empty, --wall, --ice or --stone" in command("onet generate --layout -", stdin=text).err
    assert command("onet generate --layout - --exact", stdin=text).status == 0
    for kinds in (2, 3, 7):
        dealt = command(f"onet generate --rows 4 --cols 5 --kinds {kinds}").out
        assert command("onet generate --layout -", stdin=dealt).status == 0


@pytest.mark.parametrize("words", ["solve", "rate --seed 1", "generate --seed 1 --layout"])
def test_gravity_beside_an_empty_margin_needs_a_choice(command, words):
    run = (f"onet {words}", FILES / "margin.txt")
    for flag in ("--gravity=down", "--gravity-cycle=down,up"):
        assert "say --keep-margin or --no-keep-margin" in command(*run, flag).err
    assert "cannot confine a gravity cycle" in command(*run, "--gravity-cycle=down,up", "--keep-margin").err
    for flags in ("", "--gravity down --keep-margin", "--gravity down --no-keep-margin", "--gravity down --exact"):
        assert command(*run, *flags.split())[::2] == (0, "")


def test_a_choice_of_margin_travels_with_the_board(command):
    saved = command("onet draw --json --gravity down --no-keep-margin", FILES / "margin.txt").out
    assert command("onet solve -", stdin=saved).status == 0
    with pytest.raises(gp.ParseError, match=r"empty margin.*region"):
        onet.Board.load(FILES / "margin.txt", onet.Rules(gravity="down"))


def test_a_kept_margin_stays_free(command):
    """Inside its margin, the board plays as the same board without one whose links use the ring."""
    layout = ". . . . . .\n" + ". 1 1 1 1 .\n" * 4 + ". . . . . .\n"
    flags = "--gravity down --keep-margin --no-outside"
    for seed in range(5):
        dealt = command(f"onet generate --kinds 6 --seed {seed} --layout - {flags}", stdin=layout).out
        moves = json.loads(command(f"onet solve --json - {flags}", stdin=dealt).out)["moves"]
        inner = onet.Board(gp.read_grid(dealt).cells[1:-1, 1:-1], onet.Rules(gravity="down"))
        for move in moves:
            inner.play(*((row - 1, col - 1) for row, col in move))
        assert inner.cleared
    assert "needs empty cells all around" in command(f"onet solve - {flags}", stdin="1 1").err


def test_rules_about_pairs_do_not_apply_to_coins(command):
    assert coins.load_coins(FILES / "coins-mixed.txt").tolist() == [[True, False], [False, True]]
    assert command("coins find", FILES / "coins-mixed.txt") == (0, "the key is at row 2, column 2\n", "")
    assert command("coins find --pick 2 -", stdin="HH\nHH\n\nHT\nTH").out == "the key is at row 2, column 2\n"
    assert coins.read_coins("A,B\n1,0").shape == (1, 2)


def test_an_encoding_can_be_named(command, tmp_path):
    path = tmp_path / "winds.txt"
    path.write_bytes("东南\n南东".encode("gbk"))
    assert "give --encoding" in command("onet draw", path).err
    assert "1 is 东" in command("onet draw --encoding gbk", path).out
    assert gp.load_grid(path, encoding="gbk") == gp.read_grid(path.read_bytes(), encoding="gbk")
    assert onet.Board.load(path, encoding="gbk") == onet.Board([[1, 2], [2, 1]])
    with pytest.raises(gp.ParseError, match="should be ascii, but byte 1 is not"):
        gp.load_grid(path, encoding="ascii")
    for name in ("klingon", "zlib", ""):
        with pytest.raises(gp.Error, match="must name one of text"):
            gp.load_grid(path, encoding=name)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("text", ["MZ\nZM", "BM é\né BM", "A B\nB A\n\x1a"])
def test_a_board_that_begins_as_a_binary_file_does_is_text(text, encoding):
    assert gp.read_grid(text.encode(encoding)).cells.tolist() == [[1, 2], [2, 1]]
