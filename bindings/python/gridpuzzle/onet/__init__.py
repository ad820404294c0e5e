"""Onet: join two equal tiles by a line with at most two turns, until the board is empty.

- To get a board: `generate` deals a rectangle, and `fill` a shape of your own. `Board` takes given cells, text or tiles
  of your own, under any `Rules` and `Mechanics`.
- To clear one: `solve`. To learn why it cannot be cleared: `diagnose`.
- To learn how hard it is: `rate`. To deal for a given effort: `steer`; for a given risk, `fill` with a `Band`.
- To play with a clock, a score, hints and saves: `Game`, of `Settings` or of a level from `settings_for`. `note_of`
  reads the note of a save.
- To make levels that get harder: `make_pack`, with `time_limit_for`. To keep them: `write_pack`, `read_pack` and
  `load_pack`. To review them: `check_pack` and `contact_sheet`.
- To count the unsolvable boards among random deals: `survey`.
- To find a link on any grid, without a board: `find_path`.

A cell holds `EMPTY` (0), `WALL` (-1) or a kind from 1 to 32767. A board has up to `MAX_SIDE` (62) rows and columns. A
`Move` is a pair of cells, and a method that plays or tests the cells `a, b` also takes one move.

Whatever takes a Board, also as a layout, takes its rules, mechanics and labels with it. An argument that is given
overrides them, even if it equals the default; a default never does. `help(gridpuzzle)` has the conventions for seeds,
errors, long calls and threads.
"""

import typing as _typing

from gridpuzzle._values import publish as _publish
from gridpuzzle.onet._board import EMPTY, MAX_SIDE, WALL, Board
from gridpuzzle.onet._diagnose import Diagnosis, diagnose
from gridpuzzle.onet._events import AidsUsed, Hint, HintOutcome, Selection, SelectOutcome, ShuffleOutcome, Status
from gridpuzzle.onet._game import Game, note_of
from gridpuzzle.onet._generate import Band, Puzzle, fill, generate, steer
from gridpuzzle.onet._mechanics import Mechanics
from gridpuzzle.onet._packs import (
    LevelReport,
    PackLevel,
    check_pack,
    contact_sheet,
    load_pack,
    make_pack,
    read_pack,
    time_limit_for,
    write_pack,
)
from gridpuzzle.onet._path import find_path
from gridpuzzle.onet._rating import Rating, rate
from gridpuzzle.onet._rules import Gravity, Move, Rules
from gridpuzzle.onet._settings import Level, Scoring, Settings, settings_for
from gridpuzzle.onet._solve import Solution, Verdict, solve
from gridpuzzle.onet._survey import HardDeal, Survey, survey

__all__ = [
    "EMPTY",
    "MAX_SIDE",
    "WALL",
    "AidsUsed",
    "Band",
    "Board",
    "Diagnosis",
    "Game",
    "Gravity",
    "HardDeal",
    "Hint",
    "HintOutcome",
    "Level",
    "LevelReport",
    "Mechanics",
    "Move",
    "PackLevel",
    "Puzzle",
    "Rating",
    "Rules",
    "Scoring",
    "SelectOutcome",
    "Selection",
    "Settings",
    "ShuffleOutcome",
    "Solution",
    "Status",
    "Survey",
    "Verdict",
    "check_pack",
    "contact_sheet",
    "diagnose",
    "fill",
    "find_path",
    "generate",
    "load_pack",
    "make_pack",
    "note_of",
    "rate",
    "read_pack",
    "settings_for",
    "solve",
    "steer",
    "survey",
    "time_limit_for",
    "write_pack",
]

_publish(__name__)

if not _typing.TYPE_CHECKING:  # a checker would take any misspelt name for one that this finds

    def __getattr__(name: str) -> type:
        from gridpuzzle.onet._old_pickles import class_named

        return class_named(__name__, name)
