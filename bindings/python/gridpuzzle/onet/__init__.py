"""Onet: join two equal tiles by a line with at most two turns, until the board is empty."""

from gridpuzzle._values import publish as _publish
from gridpuzzle.onet._board import EMPTY, MAX_SIDE, WALL, Board, find_path
from gridpuzzle.onet._diagnose import Diagnosis, diagnose
from gridpuzzle.onet._difficulty import Difficulty, SteeredPuzzle, difficulty, steer
from gridpuzzle.onet._events import AidsUsed, Hint, HintOutcome, Selection, SelectOutcome, ShuffleOutcome, Status
from gridpuzzle.onet._game import Game
from gridpuzzle.onet._generate import Band, Puzzle, Rating, fill, generate, rate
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
from gridpuzzle.onet._rules import Gravity, Move, Rules
from gridpuzzle.onet._settings import Level, Scoring, Settings, settings_for
from gridpuzzle.onet._solve import Solution, Verdict, solve
from gridpuzzle.onet._survey import HardDeal, Survey, survey
from gridpuzzle.onet._variant import Variant

__all__ = [
    "EMPTY",
    "MAX_SIDE",
    "WALL",
    "AidsUsed",
    "Band",
    "Board",
    "Diagnosis",
    "Difficulty",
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
    "SteeredPuzzle",
    "Survey",
    "Variant",
    "Verdict",
    "check_pack",
    "contact_sheet",
    "diagnose",
    "difficulty",
    "fill",
    "find_path",
    "generate",
    "load_pack",
    "make_pack",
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
