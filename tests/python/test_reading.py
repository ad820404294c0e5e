"""Both stages of reading together, through the package and the command line."""

import contextlib
import csv
import io
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

import gridpuzzle as gp
from gridpuzzle import coins, onet
from support import DATA

FORMS = DATA / "board-forms"
CELLS = [[1, 2, 0, 3], [4, -1, 2, 1], [0, 3, 4, 0]]
CAUSES = {
    "refuse-blank.txt": "no rows",
    "refuse-fraction.csv": "line 2, cell 3: '2.5' is not a whole number",
    "refuse-short-first-row.txt": "line 1: row 1 has 3 cells",
    "refuse-short-row.txt": "line 2: row 2 has 3 cells",
    "refuse-two-empty-marks.txt": "both mean empty",
    "refuse-wrong-header.txt": "header",
}


@pytest.mark.parametrize("path", sorted(FORMS.glob("same-*")), ids=lambda path: path.name)
def test_every_form_gives_the_same_board(command, path):
    assert onet.Board.load(path) == onet.Board.parse(path.read_bytes()) == onet.Board(CELLS)
    assert json.loads(command("onet draw --json", path).out)["board"] == CELLS


@pytest.mark.parametrize("path", sorted(FORMS.glob("refuse-*")), ids=lambda path: path.name)
def test_faulty_files_are_refused_with_their_cause(command, path):
    with pytest.raises(gp.ParseError, match=CAUSES[path.name]) as refusal:
        onet.Board.load(path)
    cause = str(refusal.value).replace("`empty`", "--empty")
    assert command("onet solve", path) == (2, "", f"gridpuzzle: {path}: {cause}\n")


@pytest.mark.parametrize("case", json.loads((DATA / "reading-cases.json").read_text()), ids=lambda case: case["name"])
def test_a_file_gets_its_one_reading_or_a_refusal(command, case):
    for attempt in case["tries"]:
        status, out, err = command(f"onet {attempt['command'].replace('FILE', '-')} --json", stdin=case["text"])
        names = {0: ".", -1: "#"}
        rows = [] if status else json.loads(out)["board"]
        board = "/".join("".join(names.setdefault(tile, chr(95 + len(names))) for tile in row) for row in rows)
        assert ("refused" if status == 2 else board) in attempt["right"], err


def test_marks_are_one_or_several_strings_or_numbers():
    grid = gp.read_grid("[[0, 9, 7], [8, 0, 9]]", empty=9, wall=["7", np.int64(8)])
    assert (grid.cells.tolist(), grid.labels) == ([[1, 0, -1], [-1, 1, 0]], ["", "0"])


def test_a_grid_may_be_larger_than_a_board():
    text = "1 1\n" * 63
    assert gp.load_grid(io.StringIO(text)).cells.shape == (63, 2)
    with pytest.raises(gp.ParseError, match="63 x 2 cells, but the limit is 62"):
        onet.Board.parse(text)


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@given(
    arrays(int, array_shapes(min_dims=2, max_dims=2, min_side=2, max_side=6), elements=st.integers(-1, 40)),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_a_board_of_pairs_reads_back_however_a_program_saves_it(half, encoding):
    cells = np.vstack([half, half[::-1]])
    savetxt = io.StringIO()
    np.savetxt(savetxt, cells)
    texts = [as_csv(cells, delimiter=mark) for mark in ",;\t"] + [as_csv(cells, quoting=csv.QUOTE_ALL)]
    for text in (*texts, savetxt.getvalue(), json.dumps(cells.tolist(), indent=1), str(cells / 1), repr(cells)):
        assert gp.read_grid(text.encode(encoding), empty=0).cells.tolist() == cells.tolist()


PIECES = [
    *"[]{}(),;:|\t\n\r \"'\\#*.-0129AHTé🍎\ufe0f\x1b\0",
    "array(",
    "null",
    "/*",
    "//",
    "\\u",
    '"ab"',
    "1.0",
    "\n[1, 2]",
]
soup = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@given(st.binary() | st.text() | soup | soup.map("[[{}]]".format) | soup.map(lambda text: text.encode("utf-16-be")))
def test_whatever_is_read_writes_and_reads_back_the_same(data):
    with contextlib.suppress(gp.ParseError):
        assert coins.read_coins(data).size > 0
    try:
        board = onet.Board.parse(data)
    except gp.ParseError as error:
        refusal = str(error)
    else:
        assert onet.Board.parse(str(board)) == board
        return
    assert not set(refusal) & set("\n\r\x1b\0")
