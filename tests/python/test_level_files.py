"""Level files as games keep them: no guess is silent, sizes are used or checked, and a file may hold many boards."""

import io
import json
import warnings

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
def test_a_clean_file_gets_no_note(command, path):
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
    ("name", "note", "guessed", "exact"),
    [
        ("zero-is-a-tile.txt", "'00' was read as an empty", [[0, 1, 2, 0], [2, 3, 3, 1]], [[1, 2, 3, 1], [3, 4, 4, 2]]),
        ("south-wind.json", "'nan' was read as an empty", [[1, 0], [0, 1]], [[2, 1], [1, 2]]),
        ("counting-first-row.csv", "'0 1 2' was skipped", [[5, 6, 7]] * 2, [[0, 1, 2], [5, 6, 7], [5, 6, 7]]),
        (
            "words-in-first-row.csv",
            "'spring summer 1 1' was skipped",
            [[2, 3, 3, 2], [4, 4, 5, 5]],
            [[6, 7, 1, 1], [2, 3, 3, 2], [4, 4, 5, 5]],
        ),
        ("blank-padding.csv", "last row and column are blank", *[[[1, 2, 0, 3, 0], [3, 2, 1, 0, 0], [0] * 5]] * 2),
    ],
)
def test_a_guess_is_reported_and_exact_turns_it_off(command, name, note, guessed, exact):
    cells, err = drawn(command, name)
    assert (cells, err.count("\n")) == (guessed, 1)
    assert note in err
    assert "--exact" in err
    assert drawn(command, name, "--exact") == (exact, "")

    path = FILES / name
    for read in (gp.load_grid, gp.load_grids, onet.Board.load):
        with pytest.warns(gp.ReadingNote, match=f"{note}.*`exact`") as notes:
            read(path)
        assert [each.filename for each in notes] == [__file__]
    assert onet.Board.load(path, exact=True) == onet.Board.parse(path.read_bytes(), exact=True) == onet.Board(exact)


def test_the_south_wind_decides_the_verdict(command):
    assert command("onet solve", FILES / "south-wind.json").out.startswith("solvable")
    assert command("onet solve --exact", FILES / "south-wind.json").out.startswith("unsolvable")


def test_a_shape_trims_blank_padding(command):
    assert "--shape 2x4" in drawn(command, "blank-padding.csv")[1]
    assert drawn(command, "blank-padding.csv", "--shape", "2x4") == ([[1, 2, 0, 3], [3, 2, 1, 0]], "")
    assert "is not rows and columns" in command("onet draw - --shape 0x4").err
    with pytest.raises(TypeError, match="shape must be a pair"):
        gp.read_grid("1 1", shape="2x4")


def test_pick_and_load_grids_reach_every_board(command):
    assert drawn(command, "several-levels.json", "--pick", 2) == ([[1, 1, 1], [1, 0, 1], [1, 1, 1]], "")
    assert [grid.cells.shape for grid in gp.load_grids(FILES / "several-levels.json")] == [(2, 2), (3, 3)]
    assert "there is no grid 3: the text holds 2" in command("onet draw --pick 3", FILES / "several-levels.json").err
    assert "--pick is 0, but must be at least 1" in command("onet draw --pick 0", FILES / "several-levels.json").err

    cells, err = drawn(command, "two-boards.txt")
    assert len(cells) == 4
    assert "run together as one board: --pick N" in err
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
    with warnings.catch_warnings(action="ignore" if text.startswith("Level") else "error"):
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


def test_a_layout_with_a_code_of_its_own_is_noted(command):
    generate = ("onet generate --seed 1 --layout", FILES / "obstacle-code.json")
    assert "a layout of 1s also holds 90, where tiles are dealt too: --wall 90" in command(*generate).err
    _, out, err = command(*generate, "--wall", 90)
    assert (out.splitlines()[1].split()[1:3], err) == (["#", "#"], "")
    assert command("onet generate --seed 1 --layout", FILES / "tiled-csv.tmx").err == ""


@pytest.mark.parametrize("words", ["solve", "rate --seed 1", "generate --seed 1 --layout"])
def test_gravity_into_an_empty_margin_is_noted(command, words):
    run = (f"onet {words}", FILES / "margin.txt")
    assert "fall into the empty margin around the board: --keep-margin" in command(*run, "--gravity", "down").err
    for flags in ("", "--gravity down --keep-margin", "--gravity down --exact"):
        assert command(*run, *flags.split())[::2] == (0, "")


def test_a_board_with_a_margin_and_gravity_is_noted():
    with pytest.warns(gp.ReadingNote, match="empty margin.*region of `Mechanics`"):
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
    with pytest.warns(gp.ReadingNote, match="'A B' was skipped"):
        assert coins.read_coins("A,B\n1,0").shape == (1, 2)


def test_many_notes_are_cut_short():
    with pytest.warns(gp.ReadingNote) as notes:
        all_grids(json.dumps([[["ton", "nan"]]] * 60))
    assert len(notes) == 11
    assert str(notes[1].message).startswith("grid 2, line 1: 'nan'")
    assert str(notes[-1].message).startswith("and 50 more notes")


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
