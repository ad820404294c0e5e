"""The named sets. Each deal is one of a survey, so a seed names it for good."""

import random
from typing import NamedTuple

from gridpuzzle import onet

# The deals among the first 20,000 classic ones of seed 1 that cost the solver of release 0.1.0 the most nodes.
_HARD_SEED = 1
_HARD_NUMBERS = (
    *(825, 1659, 2036, 2404, 2542, 2957, 3606, 3644, 3994, 4338, 4580, 5009, 5534, 5668, 5683, 5722, 6326, 6793),
    *(7122, 7151, 7186, 7521, 8165, 8368, 8704, 9081, 9357, 10046, 10294, 11015, 11742, 11995, 12525, 13038),
    *(13220, 13381, 14158, 14264, 14829, 15184, 15433, 16251, 16392, 17158, 17260, 17713, 18153, 18394, 18924, 19300),
)

SETS = {
    "classic": (8, 18, 36, onet.Rules()),
    "hard": (8, 18, 36, onet.Rules()),
    "large": (16, 30, 60, onet.Rules()),
    **{str(way): (9, 16, 36, onet.Rules(gravity=way)) for way in onet.Gravity if way is not onet.Gravity.NONE},
}


MOST_DEALS = 10_000
CONTROLS = 3
_CONTROL_CANDIDATES = 40
_CONTROL_NODES = 100_000


class Deal(NamedTuple):
    """A control is not scored: it is there to catch a solver that guesses `unsolvable`."""

    set: str
    number: int
    board: onet.Board
    is_known_solvable: bool = False
    is_control: bool = False

    @property
    def label(self) -> str:
        return f"control-{self.number}" if self.is_control else str(self.number)

    @property
    def name(self) -> str:
        return f"{self.set}-{self.label}"


def named_set(name: str, count: int, seed: int) -> list[Deal]:
    """Its first `count` deals, counted from 1, with the controls among them where the seed puts them."""
    survey = onet.Survey(*SETS[name], _HARD_SEED if name == "hard" else seed)
    numbers = _HARD_NUMBERS[:count] if name == "hard" else range(count)
    deals = [Deal(name, place, survey.board(number)) for place, number in enumerate(numbers, 1)]
    places = random.Random(seed)
    for number, board in enumerate(_controls(onet.Survey(*SETS[name], seed)), 1):
        control = Deal(name, number, board, is_known_solvable=True, is_control=True)
        deals.insert(places.randint(1, len(deals)), control)
    return deals


def _controls(survey: onet.Survey) -> list[onet.Board]:
    """The hardest of some further shuffles that are solved. Solvable deals are far easier, and only fill the gaps."""
    shuffles = [survey.board(MOST_DEALS + number) for number in range(_CONTROL_CANDIDATES)]
    searched = [(onet.solve(board, max_nodes=_CONTROL_NODES), board) for board in shuffles]
    searched.sort(key=lambda each: -each[0].nodes)
    solved = [board for found, board in searched if found.verdict is onet.Verdict.SOLVABLE]
    dealt = [onet.fill(shuffles[0], survey.kinds, seed=survey.seed ^ number).board for number in range(CONTROLS)]
    return (solved + dealt)[:CONTROLS]
