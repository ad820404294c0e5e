"""Three grid puzzles on one C++ engine: `onet`, `memory` and `coins`. `gridpuzzle.envs` has them for Gymnasium.

- To deal letters: `random_grid`, or `paired_grid` for each an even number of times.
- To read a grid from text: `read_grid`; from a file: `load_grid`, or `load_grids` if it holds several.
- To compile C++ against the headers: `get_include`.

Cells. A `Cell` is a tuple `(row, col)`, from 0 at the top left. A negative index is off the board.

Grids. NumPy arrays or nested lists go in, and new arrays come out. Any dtype, order or stride is read, if its values
are whole numbers that fit. Masked cells are refused.

Seeds. A `seed` runs from 0 to 2**64 - 1, and names the same board on every platform: the one that `Rng(seed)` deals in
C++. Without one, a fresh one is drawn, which a result object shows as `seed`.

Enums. Members are upper-case, and equal their lower-case names: `onet.Gravity.DOWN == "down"`. Arguments take either.
The type hints take only the names that an enum has, and NumPy integers wherever they take an int.

Errors. A wrong value raises `Error`, a ValueError, and changes nothing; `IllegalMove` and `ParseError` derive from it.
A wrong type raises TypeError.

Values. Every object can be compared, copied and pickled, and later releases open these pickles. A subclass of a board,
a game, a party or a player keeps its attributes. NumPy 1 cannot open arrays that NumPy 2 pickled with protocol 5.
Boards, puzzles and games draw themselves in a notebook.

Long calls. A `timeout` is in seconds. A `stop` is a function that is called about 25 times a second, and ends the call
by returning true; each call says what it gives then. Ctrl-C ends any long call within about 0.1 s, also one that takes
no `stop`: a deal, a shuffle, an undo, a picture, or reading and writing a text, a save or a pack. A game stays as it
was, and no work goes on in the background. With a million cells or letters it can take 0.3 s, and Ctrl-C also waits
while NumPy or pickle converts that many Python objects.

Threads. Searches work on a copy of their board and release the interpreter lock, so threads run them in parallel and
may share any object. Free-threaded Python works, but importing gridpuzzle switches the lock back on, with a
RuntimeWarning. Do not force it off with PYTHON_GIL=0: it is what lets threads share an object. Neither NumPy nor
gridpuzzle loads in a subinterpreter, so use a pool of threads or processes in place of InterpreterPoolExecutor.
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
