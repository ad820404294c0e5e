"""The Python stage of reading, on its own: files, encodings and bracketed lists."""

import contextlib
import io
import json
import pprint
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpuzzle._errors import ParseError
from gridpuzzle._reading.pieces import Row
from gridpuzzle._reading.reader import Reader
from gridpuzzle._reading.source import MAX_TEXT_BYTES, read_text, to_text

FORMS = Path(__file__).parents[1] / "data" / "board-forms"
NUMBERS = [["1", "2", "0", "3"], ["4", "-1", "2", "1"], ["0", "3", "4", "0"]]
PAIRS = [["1", "2"], ["2", "1"]]


def split(text):
    return Reader().split(text)[0].content


def labels(text):
    rows = split(text)
    assert not isinstance(rows, str)
    return [row.labels for row in rows]


def grids(cells):
    return st.integers(1, 5).flatmap(
        lambda cols: st.lists(st.lists(cells, min_size=cols, max_size=cols), min_size=1, max_size=5)
    )


@pytest.mark.parametrize("name", ["braces.txt", "flat-rows.txt", "level.json", "list.json"])
def test_sample_files_of_lists_give_their_labels(name):
    assert labels(read_text(FORMS / f"same-{name}")) == NUMBERS


def test_rows_know_their_lines():
    assert split("\n[[1, 2],\n/* a\nb */ [2, 1]]") == [Row(2, ["1", "2"]), Row(4, ["2", "1"])]


@pytest.mark.parametrize(
    "text",
    [
        "((1, 2), (2, 1))",
        "int board[2][2] = {\n  {1, 2},  // top [\n  {0x2, 1},\n};",
        "board = [\n  [1, 2],  # 1st (top\n  [2, 1],\n]",
        "array([[1, 2],\n       [2, 1]], dtype=int16)",
        "[array([1, 2]), array([2, 1])]",
        "[[np.int64(1), np.int64(2)], [np.int64(2), np.int64(1)]]",
        "12:00 [INFO] it's here :) [[1 2]\n [2 1]]\n12:01 [INFO] done\n12:02 [INFO] bye",
        "[1, 2]\n[2, 1]",
        "board:\n  - [1, 2]\n  - [2, 1]",
        "12:00 [INFO] row 9: [1, 2]\n12:01 [INFO] row 10: [2, 1]",
        json.dumps(json.dumps(PAIRS)),
        "'[[1, 2], [2, 1]]'",
        "[1 2; 2 1]",
        '["12", "21"]',
        "[\n12\n21\n]",
        '{"stars": [\n1,\n2\n], "moves": [], "level": {"map": [[1, 2], [2, 1]]}}',
    ],
)
def test_lists_are_read_as_programs_print_them(text):
    assert labels(text) == PAIRS


def test_missing_values_and_spaces_in_row_strings_are_blank():
    assert labels('[[null, "A"], [, None]]') == [["", "A"], ["", ""]]
    assert labels('["A A", " BB"]') == [["A", " ", "A"], [" ", "B", "B"]]


def test_row_strings_with_separators_go_to_the_splitter_on_their_own_lines():
    assert split('[\n"1 2",\n\n"2 1"]') == "\n1 2\n\n2 1\n"
    assert split(json.dumps(["🍇🍉", "🍉🍇"])) == "🍇🍉\n🍉🍇\n"


@pytest.mark.parametrize(
    "text",
    [
        "1 2\n2 1",
        "Level 7 (the small one)\n1 2\n2 1",
        "Level (7\n1 2\n2 1",
        "Hint: ((0, 0), (1, 1))\n1 2\n2 1",
        "Hint: ((0, 0), (1, 1))\nfig kiwi pear\npear kiwi fig",
        "[A] [B]\n[B] [A]",
        "fig (red),kiwi\nkiwi,fig (red)",
        "A(\n(A",
    ],
)
def test_a_plain_table_is_left_to_the_splitter(text):
    assert split(text) == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[1, 2],\n[2, 1],", "line 1: '\\[' is never closed"),
        ("[[1, 2],\n[2, 1}]", "line 2: '}' does not close"),
        ("[[1, 2]],\n[2, 1]]", "line 2: ']' closes nothing"),
        ("[[1, 2],\n[2, [1]]]", "line 2: a row must be a flat list"),
        ("[[1, 2], 3, [2, 1]]", "hold no grid"),
        ("[[1", "is never closed"),
        ("[]", "hold no grid"),
        ("top = [1, 2]\nbottom = [2, 1]", "line 2: several lists could be rows"),
        ('{"cells": [1, 2, 2, 1]}', "hold no grid"),
        ('[["\\ud83c", "A"]]', "is not a character"),
        ("A\n\ud800", "line 2: .* is not a character"),
        pytest.param(str(np.ones((40, 40), int)), "cells that were left out", id="shortened print"),
        pytest.param(repr(np.ones((40, 40), int)), "cells that were left out", id="shortened repr"),
        pytest.param("[" * 100_000, "nested too deeply: the limit is 64", id="deep"),
    ],
)
def test_broken_lists_are_refused_with_their_cause(text, cause):
    with pytest.raises(ParseError, match=cause):
        split(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("text", ["1\t2\n2\t1\n", "一萬萬一中中發發\n萬一一萬發發中中", "🍇🍉\n🍉🍇"])
def test_unicode_is_read_by_its_mark_or_its_name(text, encoding):
    saved = text.replace("\n", "\r\n")
    assert to_text(("\ufeff" + saved).encode(encoding)) == to_text(saved.encode(encoding), encoding) == text
    if encoding == "utf-8":
        assert to_text(saved.encode()) == text
    else:
        with pytest.raises(ParseError, match="give `encoding`"):
            to_text(saved.encode(encoding))


def test_a_code_page_is_read_only_where_it_cannot_change_the_cells():
    assert to_text("café;thé\nthé;café".encode("cp1252")) == "café;thé\nthé;café"
    with pytest.raises(ParseError, match=r"one character to a cell.*`encoding`"):
        to_text("东南\n南东".encode("gbk"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\0", "application/zip, not text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "^this is a PNG image, not text$"),
        (b"\xff\xfe1", "should be UTF-16"),
        (b"fig,kiwi\0\nkiwi,fig", "NUL bytes"),
    ],
)
def test_other_bytes_are_refused(data, cause):
    with pytest.raises(ParseError, match=cause):
        to_text(data)


def test_an_accent_has_one_spelling():
    assert split("e\u0301 \xe9") == "\xe9 \xe9"


def test_an_endless_stream_is_read_no_further_than_the_limit():
    class Endless:
        given = 0

        def read(self, size):
            self.given += min(size, 4096)
            return b"1" * min(size, 4096)

    stream = Endless()
    with pytest.raises(ParseError, match="the limit is 1048576 bytes"):
        read_text(stream)
    assert stream.given == MAX_TEXT_BYTES + 1
    assert len(read_text(io.StringIO("1" * MAX_TEXT_BYTES))) == MAX_TEXT_BYTES


@given(grids(st.integers(-1, 32767)))
def test_numbers_read_back_however_they_are_printed(grid):
    array = np.array(grid, np.int16)
    for text in (
        json.dumps(grid),
        json.dumps({"map": grid}, indent=2),
        pprint.pformat(grid, width=20),
        array,
        repr(array),
    ):
        assert labels(str(text)) == [[str(cell) for cell in row] for row in grid]


@given(grids(st.text("ab \"'\\[]{}(),;:#/*\n\t\x1b日🍎\uff0c\u201c", max_size=4)))
def test_quoted_labels_read_back_whatever_they_hold(grid):
    for text in (json.dumps(grid), json.dumps(grid, ensure_ascii=False), repr(grid)):
        assert labels(text) == grid


@given(
    st.binary()
    | st.lists(st.sampled_from([*"[]{}(),;:\n \"'\\#1A.", "array(", "null", "/*", "\\u", '"ab"'])).map("".join)
)
def test_any_input_is_split_or_refused(data):
    with contextlib.suppress(ParseError):
        result = split(data)
        assert isinstance(result, str) or all(row.line >= 1 for row in result)
        json.dumps(result, ensure_ascii=False).encode()
