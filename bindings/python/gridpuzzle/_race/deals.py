"""The named sets. Each deal is one of a survey, so a seed names it for good."""

from collections.abc import Iterator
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


class Deal(NamedTuple):
    set: str
    number: int
    board: onet.Board

    @property
    def name(self) -> str:
        return f"{self.set}-{self.number}"


def named_set(name: str, count: int, seed: int) -> Iterator[Deal]:
    """Its first `count` deals, counted from 1."""
    survey = onet.Survey(*SETS[name], _HARD_SEED if name == "hard" else seed)
    for place, number in enumerate(_HARD_NUMBERS[:count] if name == "hard" else range(count), 1):
        yield Deal(name, place, survey.board(number))
