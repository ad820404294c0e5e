"""What Onet adds to reading a grid: the limit of a board, and notes that depend on how the grid is used."""

import numpy as np

from gridpuzzle import _core
from gridpuzzle._arguments import printable
from gridpuzzle._arrays import Tiles
from gridpuzzle._errors import ParseError
from gridpuzzle._reading import Reader
from gridpuzzle._text import LabeledGrid, labeled_grids
from gridpuzzle._values import Cell
from gridpuzzle.onet._rules import Gravity


def read_board_grids(
    text: str | bytes, reader: Reader, *, as_layouts: bool = False
) -> tuple[list[LabeledGrid], list[str]]:
    """The grids and the notes. A grid may be larger than a board, and then it is the text that is at fault."""
    grids, notes = labeled_grids(text, reader)
    for number, grid in enumerate(grids, 1):
        which = f"grid {number}: " if len(grids) > 1 else ""
        rows, cols = grid.cells.shape
        if max(rows, cols) > _core.MAX_SIDE:
            hint = "; if each line is a board, give its `shape`" if cols > _core.MAX_SIDE and not reader.shape else ""
            limit = f"the limit is {_core.MAX_SIDE} rows and columns"
            raise ParseError(f"{which}the text has {rows} x {cols} cells, but {limit}{hint}")
        if as_layouts and not reader.exact and (note := _note_on_layout(grid)):
            notes.append(which + note)
    return grids, notes


def margin_notes(cells: Tiles, gravity: str, remedy: str = "a region of `Mechanics`, or --keep-margin,") -> list[str]:
    if gravity == Gravity.NONE or inside_margin(cells) is None:
        return []
    return [f"tiles will fall into the empty margin around the board: {remedy} keeps it free"]


def inside_margin(cells: Tiles) -> tuple[Cell, Cell] | None:
    """The corners of the smallest rectangle around all tiles and walls, if empty cells surround it."""
    rows, cols = np.nonzero(cells)
    if not 0 < rows.size == np.count_nonzero(cells[1:-1, 1:-1]):
        return None
    return (int(rows.min()), int(cols.min())), (int(rows.max()), int(cols.max()))


def _note_on_layout(grid: LabeledGrid) -> str | None:
    """A layout marks its places with one label, or is a dealt board. Anything between has codes of its own."""
    kinds, counts = np.unique(grid.cells[grid.cells > 0], return_counts=True)
    is_dealt = len(kinds) < 2 or (2 * counts.max() <= counts.sum() and (len(kinds) > 2 or kinds[-1] == 2))
    if is_dealt:
        return None
    labels = [printable(grid.labels[kind][:40]) for kind in kinds]
    place = "1" if "1" in labels else labels[counts.argmax()]
    others = [label for label in labels if label != place]
    return (
        f"a layout of {place}s also holds {', '.join(others[:5])}{', ...' if len(others) > 5 else ''}, "
        f"where tiles are dealt too: `wall` {others[0]} makes it a wall"
    )
