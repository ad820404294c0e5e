"""Checks a proof that an Onet board is unsolvable. It uses nothing of gridpuzzle, only `pip install python-sat`.

gridpuzzle onet solve FILE --json | python onet_check_proof.py
"""

import json
import sys
from functools import cache
from itertools import combinations
from typing import Any

from pysat.formula import IDPool
from pysat.solvers import Solver

Cell = tuple[int, int]


def seen_from(start: Cell, free: set[Cell]) -> set[Cell]:
    """Where one straight leg can end."""
    seen = set()
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        seen.add(cell := (start[0] + dr, start[1] + dc))
        while cell in free:
            seen.add(cell := (cell[0] + dr, cell[1] + dc))
    return seen


def fault_in(answer: dict[str, Any]) -> str | None:
    """Why the answer is no proof, or None if it is one."""
    rules, rows, cols = answer["rules"], len(answer["board"]), len(answer["board"][0])
    if answer["blockades"] is None:
        return f"there is none with this verdict of {answer.get('verdict')}"
    if rules["gravity"] != "none" or answer.get("mechanics") or rules["max_turns"] < 0:
        return "there is none under these rules"
    ring = int(rules["outside"])
    board = {(r, c): 0 for r in range(-ring, rows + ring) for c in range(-ring, cols + ring)}
    board |= {(r, c): kind for r, row in enumerate(answer["board"]) for c, kind in enumerate(row)}
    tiles = frozenset(cell for cell, kind in board.items() if kind > 0)
    partners = {a: {b for b in tiles if b != a and board[b] == board[a]} for a in tiles}
    blockades = [{frozenset(map(tuple, pair)) for pair in pairs} for pairs in answer["blockades"]]

    @cache
    def links(left: frozenset[Cell]) -> list[tuple[Cell, frozenset[Cell]]]:
        """Each tile that links to the starting cell of a partner, gone or not, with that pair."""
        free = {cell for cell, kind in board.items() if kind >= 0} - left
        sight = {cell: seen_from(cell, free) for cell in board}
        found = []
        for tile in left:
            reached, turns = sight[tile], 0
            corners = reached & free
            while corners and (turns := turns + 1) <= rules["max_turns"]:
                further = set().union(*map(sight.__getitem__, corners)) - reached
                reached, corners = reached | further, further & free
            found += [(tile, frozenset((tile, partner))) for partner in reached & partners[tile]]
        return found

    # 1. Each blockade holds: without its pairs, even relaxed play leaves a tile.
    for number, forbidden in enumerate(blockades, 1):
        left = tiles
        while leaving := {tile for tile, pair in links(left) if pair not in forbidden}:
            left -= leaving
        if not left:
            return f"blockade {number} does not hold"

    # 2. No pairing escapes: none gives each tile one partner and uses a pair of every blockade.
    if any(len(others) % 2 == 0 for others in partners.values()):
        return None  # an odd kind has no pairing at all, which a SAT solver is slow to see
    variable = IDPool().id
    choices = [[variable(frozenset((a, b))) for b in partners[a]] for a in tiles]
    clauses = choices + [[-x, -y] for own in choices for x, y in combinations(own, 2)]
    with Solver(name="cadical195", bootstrap_with=clauses + [[*map(variable, pairs)] for pairs in blockades]) as sat:
        return "a pairing escapes the blockades" if sat.solve() else None


if __name__ == "__main__":
    text = sys.stdin.buffer.read()
    if fault := fault_in(json.loads(text)) if text.strip() else "the input is empty":
        sys.exit(f"no proof: {fault}")
    print("confirmed: the board is unsolvable")
