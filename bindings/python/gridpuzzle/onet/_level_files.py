"""What Onet adds to reading a grid: the limit of a board, and the rules that its file gives it."""

from collections.abc import Sequence

from gridpuzzle import _core
from gridpuzzle._arguments import shown
from gridpuzzle._errors import ParseError
from gridpuzzle._reading.reader import READS_APART, Found, Reader


def read_boards(text: str | bytes, reader: Reader, drawn: Sequence[str] = ()) -> list[Found]:
    """A grid may be larger than a board, and then it is the text that is at fault."""
    pieces = reader.split(text)
    if len(pieces) > 1 and pieces[0].is_layer and reader.wanted < 0:
        names = ", ".join(shown(piece.name) for piece in pieces[:5]) + ", ..." * (len(pieces) > 5)
        raise ParseError(f"the Tiled map shows {len(pieces)} layers ({names}): {READS_APART}")
    grids = reader.tiles(pieces, drawn)
    for number, grid in enumerate(grids, 1):
        rows, cols = grid.cells.shape
        if max(rows, cols) > _core.MAX_SIDE:
            which = f"grid {number}: " if len(grids) > 1 else ""
            hint = "; if each line is a board, give its `shape`" if cols > _core.MAX_SIDE and not reader.shape else ""
            limit = f"the limit is {_core.MAX_SIDE} rows and columns"
            raise ParseError(f"{which}the text has {rows} x {cols} cells, but {limit}{hint}")
    return grids
