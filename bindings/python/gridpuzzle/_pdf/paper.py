"""The sizes of a page."""

from enum import StrEnum, auto
from typing import Literal, TypeAlias


class Paper(StrEnum):
    """The size of a page: `A4`, or the American `LETTER`."""

    __module__ = "gridpuzzle.coins"  # Its public home, which pickles name.

    A4 = auto()
    LETTER = auto()


PaperLike: TypeAlias = Paper | Literal["a4", "letter"]
