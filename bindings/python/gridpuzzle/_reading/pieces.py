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
