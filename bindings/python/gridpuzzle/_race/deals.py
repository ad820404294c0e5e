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

# Solvable shuffles that took the library's solver longest, so that a short search followed by a guess gets them wrong.
# They come after any that a race scores. The tests hold their solutions.
CONTROL_SEED = 2
CONTROL_NUMBERS = {
    "classic": (11633, 15492, 31312, 36722, 57945, 67491),
    "large": (10777, 11381, 11961, 12672, 15201, 15932),
    "down": (10974, 11055, 11589, 11656, 11698, 11944),
    "up": (10676, 10725, 10927, 10990, 11732, 11755),
    "left": (10019, 10045, 10048, 10097, 10146, 10159),
    "right": (10078, 10080, 10091, 10140, 10153, 10164),
    "inward_vertical": (10295, 10336, 10804, 10905, 10961, 11557),
    "outward_vertical": (10095, 10300, 10931, 11127, 11605, 11960),
    "inward_horizontal": (10032, 10056, 10058, 10137, 10216, 10237),
    "outward_horizontal": (10060, 10265, 10451, 11028, 11533, 11635),
}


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
    """Its first `count` deals, counted from 1, with some controls among them as the seed chooses."""
    survey = onet.Survey(*SETS[name], _HARD_SEED if name == "hard" else seed)
    numbers = _HARD_NUMBERS[:count] if name == "hard" else range(count)
    deals = [Deal(name, place, survey.board(number)) for place, number in enumerate(numbers, 1)]
    rng, spare = random.Random(seed), onet.Survey(*SETS[name], CONTROL_SEED)
    for place, number in enumerate(rng.sample(CONTROL_NUMBERS["classic" if name == "hard" else name], CONTROLS), 1):
        control = Deal(name, place, spare.board(number), is_known_solvable=True, is_control=True)
        deals.insert(rng.randint(1, len(deals)), control)
    return deals
