"""Proofs of `unsolvable`, judged by the example checker, which knows nothing of the library."""

import ast
import itertools
import json
import random
import runpy
import subprocess
import sys

import numpy as np
import pytest

from gridpuzzle import onet
from gridpuzzle._cli.onet_files import fields_of
from support import COMMAND, DATA, ROOT, run

CHECKER = ROOT / "examples" / "onet_check_proof.py"
fault_in = runpy.run_path(CHECKER)["fault_in"]


def answer(board, blockades):
    return json.loads(json.dumps(fields_of(board) | {"blockades": blockades}))


def unsolvable_deals(name):
    lines = [line.split() for line in (DATA / name).read_text().splitlines()]
    tiles = [[int(digit, 36) + 1 for digit in words[0]] for words in lines if words[1] == "unsolvable"]
    return [onet.Board(np.reshape(each, (8, 18))) for each in tiles]


def small_boards(per_kind, count, seed):
    """With any turns, and with and without the ring, walls and holes. The more of a kind, the tighter the rules."""
    rng = random.Random(seed)
    for _ in range(count):
        rows, cols = rng.randint(3, 6), rng.randint(4, 8)
        cells = [kind + 1 for kind in range((rows * cols - rng.randint(0, 5)) // per_kind) for _ in range(per_kind)]
        cells += rng.choices([-1, -1, -1, 0], k=rows * cols - len(cells))
        rng.shuffle(cells)
        rules = onet.Rules(max_turns=rng.choice([0, 1, 1, 2, 2, 3, 5]), outside=rng.random() < 0.3)
        yield onet.Board(np.reshape(cells, (rows, cols)), rules)


def pairings(cells):
    if not cells:
        yield []
    for partner in cells[1:]:
        yield from ([(cells[0], partner), *rest] for rest in pairings([c for c in cells[1:] if c != partner]))


def some_pairing_escapes(board, blockades):
    tiles = board.to_numpy()
    kinds = [[*map(tuple, np.argwhere(tiles == kind).tolist())] for kind in np.unique(tiles[tiles > 0])]
    wholes = ({*itertools.chain(*each)} for each in itertools.product(*(pairings(cells) for cells in kinds)))
    return any(all(whole.intersection(pairs) for pairs in blockades) for whole in wholes)


@pytest.mark.parametrize(("name", "count"), [("deals-8x18.txt", 70), ("hard-8x18.txt", 16)])
def test_the_unsolvable_classic_deals_have_proofs(command, name, count):
    boards = unsolvable_deals(name)
    assert len(boards) == count
    for board in boards:
        assert fault_in(json.loads(command("onet solve - --json", stdin=str(board)).out)) is None


@pytest.mark.parametrize("per_kind", [2, 4, 6, 8])
def test_a_small_board_has_a_proof_just_if_it_is_unsolvable(per_kind):
    learnt = refuted = 0
    for board in small_boards(per_kind, 1500, seed=per_kind):
        found = onet.diagnose(board)
        assert (found.blockades is not None) == (found.verdict == "unsolvable")
        if found.blockades is not None:
            assert fault_in(answer(board, found.blockades)) is None, repr(board)
            refuted += 1
            learnt += len(found.blockades) > 1
    assert refuted > 100
    assert learnt > 20 or per_kind == 2  # where there is no choice of pairs


def test_no_proof_is_accepted_for_a_solvable_board():
    tried = 0
    for board in small_boards(4, 600, seed=1):
        if not (blockades := onet.diagnose(board).blockades):
            continue
        looser = onet.Board(board, onet.Rules(max_turns=board.rules.max_turns + 1))
        if onet.solve(looser).verdict == "solvable":
            assert "does not hold" in fault_in(answer(looser, blockades))
            assert "escapes" in fault_in(answer(looser, []))
            tried += 1
    assert tried > 50


def test_a_proof_fails_without_a_blockade_or_a_pair_that_it_needs():
    needed_blockades = needed_pairs = 0
    for board in small_boards(4, 500, seed=2):
        blockades = onet.diagnose(board).blockades
        if not blockades or board.tiles_left > 24:
            continue
        for place, pairs in enumerate(blockades):
            others = blockades[:place] + blockades[place + 1 :]
            escapes = some_pairing_escapes(board, others)
            assert fault_in(answer(board, others)) == ("a pairing escapes the blockades" if escapes else None)
            needed_blockades += escapes
            for pair in pairs:
                fault = fault_in(answer(board, [[each for each in pairs if each != pair], *others]))
                assert fault in (None, "blockade 1 does not hold")
                needed_pairs += fault is not None
    assert min(needed_blockades, needed_pairs) > 20


def test_the_proof_of_the_manual_needs_both_blockades_and_the_pairs_that_link():
    board = onet.Board.parse("C A B\nA C A\nB # A\n")
    first, second = onet.diagnose(board).blockades

    def without(pairs, *taken):
        return [pair for pair in pairs if pair not in taken]

    assert fault_in(answer(board, [first, second])) is None
    assert "escapes" in fault_in(answer(board, [first]))
    assert "escapes" in fault_in(answer(board, [second]))
    # Once the A of row 1, column 2 has gone, the A of row 0 reaches its cell, and makes way for the Cs.
    assert "2 does not hold" in fault_in(answer(board, [first, without(second, ((0, 1), (1, 2)))]))
    # With the pair that links at the start allowed, relaxed play goes the same way.
    assert fault_in(answer(board, [without(first, ((1, 2), (2, 2))), second])) == "blockade 1 does not hold"


@pytest.mark.parametrize(
    ("rows", "blockades"),
    [
        (["AB", "BA"], [[]]),
        (["AAA"], []),
        (["A" * 33] * 3, []),
        (["AAA#A"], [[]]),
        (
            ["AAAAA#AAA"],
            [
                [((0, 6), (0, 7)), ((0, 6), (0, 8))],
                [((0, 6), (0, 7)), ((0, 7), (0, 8))],
                [((0, 6), (0, 8)), ((0, 7), (0, 8))],
            ],
        ),
    ],
)
def test_the_simplest_proofs(rows, blockades):
    board = onet.Board([[-1 if c == "#" else ord(c) - 64 for c in row] for row in rows], onet.Rules(outside=False))
    assert onet.diagnose(board).blockades == blockades
    assert fault_in(answer(board, blockades)) is None


@pytest.mark.parametrize(
    "board",
    [
        onet.Board([[1, 2], [2, 1]], onet.Rules(gravity="down")),
        onet.Board([[1, 1, 1]], onet.Rules(gravity="down")),
        onet.Board([[1, 0, 1]], mechanics=onet.Mechanics(ice=[(0, 0)])),
        onet.Board([[1, 1]], onet.Rules(outside=False), onet.Mechanics(neighbours_match=False)),
    ],
)
def test_gravity_and_mechanics_have_no_proof_and_take_none(board):
    found = onet.diagnose(board)
    assert (found.verdict, found.blockades) == ("unsolvable", None)
    assert "there is none" in fault_in(answer(board, [[]]))


def test_the_checker_reads_the_commands_output_and_imports_nothing_of_the_library():
    def check(text):
        solved = run([*COMMAND, "onet", "solve", "-", "--json"], input=text)
        done = subprocess.run([sys.executable, CHECKER], input=solved, capture_output=True, text=True, check=False)
        return done.returncode, (done.stdout + done.stderr).split(":")[0]

    assert [check("A B\nB A"), check("A A\nB B")] == [(0, "confirmed"), (1, "no proof")]
    imports = [
        node for node in ast.walk(ast.parse(CHECKER.read_text())) if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert not any("gridpuzzle" in ast.unparse(node) for node in imports)


def test_an_answer_with_a_proof_is_still_a_board_file(command):
    board = next(each for each in unsolvable_deals("deals-8x18.txt") if len(onet.diagnose(each).blockades) > 5)
    first = command("onet solve - --json", stdin=str(board)).out
    assert command("onet solve - --json", stdin=first).out == first
