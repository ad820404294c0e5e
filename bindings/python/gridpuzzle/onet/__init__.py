"""Onet: join two equal tiles by a line with at most two turns, until the board is empty."""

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
