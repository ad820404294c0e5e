"""Opens the pickles of releases 0.1.0 and 0.2.0 as today's classes."""

from typing import Any, NoReturn

import numpy as np

from gridpuzzle._values import set_attributes
from gridpuzzle.onet._board import Board, parts_of
from gridpuzzle.onet._generate import Puzzle
from gridpuzzle.onet._labels import Labels
from gridpuzzle.onet._rating import Rating
from gridpuzzle.onet._rules import CLASSIC
from gridpuzzle.onet._settings import Settings


class _Gone:
    """Stands for a class that pickles name. A program cannot use it."""

    successor: str

    def __init__(self, *_arguments: object, **_keywords: object) -> None:
        self._refuse()

    @classmethod
    def _refuse(cls) -> NoReturn:
        raise TypeError(f"gridpuzzle.onet has no {cls.__name__}: use {cls.successor}")

    def _become(self, kind: Any, state: dict[str, Any]) -> None:
        """Old protocols make the object without asking its class, so it can only change afterwards."""
        vars(self).update(state)
        self.__class__ = kind


class Variant(_Gone):
    successor = "Board(cells, rules, mechanics)"

    def __new__(cls, *arguments: object, **keywords: object) -> Any:
        if arguments or keywords:
            cls._refuse()
        return Board.__new__(Board)


class Difficulty(_Gone):
    successor = "Rating, which rate gives"

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._become(Rating, {"clear_share": 1 - state["risk"], "mean_moves": 0.0, "playouts": 0} | state)


class SteeredPuzzle(_Gone):
    successor = "Puzzle"

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._become(Puzzle, rated_state(state))


class ReadingNote:
    """Opens as a plain warning."""

    def __new__(cls, *message: object) -> Any:
        return UserWarning(*message)


def class_named(module: str, name: str) -> type:
    for kind in (ReadingNote,) if module == "gridpuzzle" else (Variant, Difficulty, SteeredPuzzle):
        if kind.__name__ == name:
            return kind
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def rated_state(state: dict[str, Any]) -> dict[str, Any]:
    """A member `difficulty` is now `rating`. A rating's risk follows from its share; its effort was not measured."""
    if "difficulty" in state:
        return {name: held for name, held in state.items() if name != "difficulty"} | {"rating": state["difficulty"]}
    playouts = state["playouts"]
    dead_ends = playouts - round(state["clear_share"] * playouts)
    return state | {"effort": 0.0, "risk": dead_ends / max(playouts, 1)}


def open_settings(settings: Settings, state: dict[str, Any]) -> None:
    """Classic rules were the default, so they count as not given."""
    set_attributes(settings, state | {"rules": None} if state["rules"] == CLASSIC else state)
    Settings.__post_init__(settings)


def open_board(board: Board, state: tuple[Any, ...] | dict[str, Any]) -> None:
    """Release 0.1.0 called the constructor, and kept only attributes. 0.2.0 kept a tag for each cell's label."""
    if isinstance(state, tuple):
        cells, (rules, mechanics), tagged, state = state
        parts = parts_of("cells", cells, rules, mechanics)
        labels = tagged and Labels(*tagged[:2]).renumbered(parts.cells, np.array(tagged[2], np.int32))
        board._assemble(parts._replace(labels=labels))
    set_attributes(board, dict(state))
