"""Answers that say why, in Python and on the command line."""

import json
from xml.etree import ElementTree

import numpy as np
import pytest

import gridpuzzle as gp
from gridpuzzle import onet
from support import clears

CROSSED = "fig,kiwi,plum\nkiwi,fig,plum"
BLOCKERS = [(0, 0), (0, 1), (1, 0), (1, 1)]


def rings(picture):
    circles = [each for each in ElementTree.fromstring(picture).iter() if each.tag.endswith("circle")]
    return {(each.get("cx"), each.get("cy")) for each in circles if each.get("fill") == "none"}


def test_a_solvable_board_gets_its_solution():
    board = onet.generate(4, 6, 5, seed=1, mechanics=onet.Mechanics(ice=[(1, 1)])).board
    found = onet.diagnose(board)
    assert (found.verdict, found.cells) == (onet.Verdict.SOLVABLE, [])
    assert clears(board, found.moves)


def test_a_misread_tile_names_both_kinds_and_most_of_the_board_is_cleared():
    cells = onet.generate(8, 18, 36, seed=1).board.to_numpy()
    cells[tuple(np.argwhere(cells == 5)[0])] = 9
    board = onet.Board(cells)
    found = onet.diagnose(board, labels=[f"tile {kind}" for kind in range(1, 37)])
    assert found.verdict is onet.Verdict.UNSOLVABLE
    assert "kind tile 5 was read as tile 9" in found.reason
    assert sorted(board[cell] for cell in found.cells) == [5] * 3 + [9] * 5
    for move in found.moves:
        board.play(move)
    assert board.tiles_left <= 10


def test_a_dead_end_is_told_in_the_boards_own_labels_and_ringed_in_a_picture():
    board = onet.Board(gp.read_grid(CROSSED))
    found = onet.diagnose(board)
    assert (found.cells, len(found.moves)) == (BLOCKERS, 1)
    assert "fig and kiwi block each other" in found.reason
    assert (len(rings(board.to_svg(marked=found.cells))), rings(board.to_svg())) == (4, set())
    with pytest.raises(gp.Error, match="off the board"):
        board.to_svg(marked=[(2, 0)])


def test_the_solve_command_says_why(command):
    board = onet.Board(gp.read_grid(CROSSED))
    verdict, reason, move, _ = command("onet solve -", stdin=CROSSED).out.splitlines()
    assert (verdict, move) == ("unsolvable: no order of moves clears the board", "1. (1, 3) (2, 3)  plum")
    assert reason.startswith("4 tiles of kinds fig and kiwi block each other")
    found = json.loads(command("onet solve - --json", stdin=CROSSED).out)
    assert (found["moves"], found["longest_line"]) == ([], [[[0, 2], [1, 2]]])
    assert (found["reason"], [*map(tuple, found["cells"])]) == (onet.diagnose(board).reason, BLOCKERS)
    assert rings(command("onet solve - --svg", stdin=CROSSED).out) == rings(board.to_svg(marked=BLOCKERS))


def test_no_label_can_control_a_terminal():
    class Loud:
        def __repr__(self):
            return "\x1b[2J"

    label = Loud()
    assert r"\x1b[2J and \u009b" in onet.diagnose(onet.Board.from_labels([[label, "\x9b"], ["\x9b", label]])).reason
    with pytest.raises(ValueError, match=r"^\\x1b\[2J is in two groups"):
        onet.Board.from_labels(["AA"], groups=[[label], [label]])
