"""Three grid puzzles on one C++ engine: `onet`, `memory` and `coins`.

Cells are `(row, col)` tuples, 0-based from the top left. Grids go in as NumPy arrays or nested lists, and come out as
arrays. A seed names the same board on every platform and in every language; without one, a fresh one is drawn.
"""

from pathlib import Path as _Path
from typing import TYPE_CHECKING as _TYPE_CHECKING

from gridpuzzle import _core, coins, memory, onet
from gridpuzzle._deal import paired_grid, random_grid
from gridpuzzle._errors import Error, IllegalMove, ParseError
from gridpuzzle._text import LabeledGrid, load_grid, load_grids, read_grid
from gridpuzzle._values import Cell
from gridpuzzle._values import publish as _publish

__version__: str = _core.VERSION

__all__ = [
    "Cell",
    "Error",
    "IllegalMove",
    "LabeledGrid",
    "ParseError",
    "coins",
    "get_include",
    "load_grid",
    "load_grids",
    "memory",
    "onet",
    "paired_grid",
    "random_grid",
    "read_grid",
]


def get_include() -> str:
    """The folder to put on a C++ compiler's include path for `<gridpuzzle/onet.hpp>` and the other headers."""
    return str(_Path(_core.__file__).parent / "include")


_publish(__name__)

if not _TYPE_CHECKING:

    def __getattr__(name: str) -> type:
        from gridpuzzle.onet._old_pickles import class_named

        return class_named(__name__, name)
