"""What a game is played with: one of three levels, or settings of your own."""

# mypy: disable-error-code="assignment"

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum, auto
from types import SimpleNamespace
from typing import Any, Literal, TypeAlias

from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import flag, instance, integer, member, real, text
from gridpuzzle._values import HoldsArrays, IntField, OptionalIntField
from gridpuzzle.onet._board import Board
from gridpuzzle.onet._mechanics import NO_MECHANICS, Mechanics, checked_mechanics, listed
from gridpuzzle.onet._rules import CLASSIC, MoveLike, Rules, rules_or_classic

_Check: TypeAlias = Callable[[str, Any], Any]


class Level(StrEnum):
    """The built-in levels, easiest first."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


LevelName: TypeAlias = Literal["easy", "medium", "hard"]


@dataclass(frozen=True, kw_only=True)
class Scoring:
    """The nth match of a combo earns n times `points`, and n counts up to `combo_cap`.

    A match within `combo_window` seconds extends a combo. A win earns `time_bonus` for each whole second left.
    """

    points: IntField = 10
    combo_window: float = 3
    combo_cap: IntField = 10
    time_bonus: IntField = 10


_USUAL_SCORING = Scoring()


@dataclass(frozen=True, eq=False, kw_only=True)
class Settings(HoldsArrays):
    """Everything about a game but its seed. The tiles come from `board`, else `layout`, else a full rectangle.

    `time_limit` is in seconds, or None for a relaxed game, and `shuffles` is None for no limit. Hints follow the
    `solution` of `board`, if one is given. Use `dataclasses.replace` to change a level's settings.
    """

    name: str = ""
    rows: IntField = 6
    cols: IntField = 8
    kinds: IntField = 6
    layout: ArrayLike | None = None
    board: ArrayLike | None = None
    rules: Rules = CLASSIC
    time_limit: float | None = None
    hints: IntField = 3
    allow_shuffle: bool = True
    reshuffle_when_stuck: bool = True
    mechanics: Mechanics | None = None
    shuffles: OptionalIntField = None
    scoring: Scoring = _USUAL_SCORING
    solution: Sequence[MoveLike] = ()


def settings_for(level: Level | LevelName) -> Settings:
    """The settings of a level."""
    return settings_from(_core.settings_for(member("level", level, Level)))


def settings_from(plain: dict[str, Any]) -> Settings:
    plain["rules"] = Rules(**plain["rules"])
    mechanics = Mechanics(**plain["mechanics"])
    plain["mechanics"] = None if mechanics == NO_MECHANICS else mechanics
    plain["scoring"], plain["solution"] = Scoring(**plain["scoring"]), tuple(plain["solution"])
    return Settings(**plain)


def _optional(check: _Check) -> _Check:
    return lambda name, value: None if value is None else check(name, value)


_CHECK_OF_TYPE: dict[object, _Check] = {
    str: text,
    int: integer,
    bool: flag,
    float: real,
    int | None: _optional(integer),
    float | None: _optional(real),
    ArrayLike | None: _optional(_arrays.tiles),
    Rules: lambda _name, rules: rules_or_classic(rules),
    Mechanics | None: lambda _name, mechanics: checked_mechanics(mechanics),
    Scoring: lambda name, scoring: _checked_fields(instance(name, scoring, Scoring), Scoring),
    Sequence[MoveLike]: listed,
}


def _checked_fields(value: object, kind: Any) -> SimpleNamespace:
    checks = {each.name: _CHECK_OF_TYPE[each.type] for each in fields(kind)}
    return SimpleNamespace(**{name: check(name, getattr(value, name)) for name, check in checks.items()})


def start_engine(settings: Settings, seed: int) -> _core.OnetGame:
    checked = _checked_fields(settings, Settings)
    if checked.mechanics is None:
        tiles = settings.layout if settings.board is None else settings.board
        checked.mechanics = tiles.mechanics if isinstance(tiles, Board) else NO_MECHANICS
    return _core.new_onet_game(checked, seed)
