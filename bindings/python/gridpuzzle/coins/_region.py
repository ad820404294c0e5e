"""The halves of a board whose heads are counted."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gridpuzzle import _core
from gridpuzzle._values import CellLike


class Axis(StrEnum):
    """Whether a region is made of whole `COLUMNS` or whole `ROWS`."""

    COLUMNS = auto()
    ROWS = auto()


@dataclass(frozen=True)
class Region:
    """Half of the board in stripes: of its `lines` columns or rows, leave out `stripe`, take `stripe`, and so on.

    `axis` says which of the two they are. `cell in region` tests a cell, and `str(region)` is 1-based text such as
    `columns 3-4, 7-8`.
    """

    axis: Axis
    stripe: int
    lines: int

    def __contains__(self, cell: CellLike) -> bool:
        return _core.region_contains(plain_region(self), cell)

    def __str__(self) -> str:
        return _core.region_text(plain_region(self))


def plain_region(region: Region) -> tuple[bool, int, int]:
    return region.axis == Axis.ROWS, region.stripe, region.lines
