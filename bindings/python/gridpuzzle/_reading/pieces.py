"""What Python's part of the splitting hands to the headers."""

from typing import NamedTuple


class Row(NamedTuple):
    """The labels of one row, and the 1-based line where it starts."""

    line: int
    labels: list[str]


class StatedSize(NamedTuple):
    line: int
    rows: int
    cols: int

    @property
    def cells(self) -> int:
        return self.rows * self.cols


class Piece(NamedTuple):
    """Rows of labels, or a plain table still to be split. Unless it is enclosed, gaps may part it into grids."""

    content: list[Row] | str
    size: StatedSize | None = None
    is_enclosed: bool = True
    is_sure: bool = False  # its format says what its marks mean
    name: str = ""
    keys: tuple[tuple[str, str, int], ...] = ()  # those of a pack's level, each with its value's JSON and line
    is_layer: bool = False
    highest: int = 0  # of a layer's IDs
