"""What a game is played with: one of three levels, or settings of your own."""

# mypy: disable-error-code="assignment"

from collections.abc import Callable
from dataclasses import dataclass, fields
from enum import StrEnum, auto
from typing import Any, Literal, TypeAlias

from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import flag, integer, member, real, text
from gridpuzzle._values import HoldsArrays, IntField
from gridpuzzle.onet._rules import CLASSIC, Rules, rules_or_classic

_Check: TypeAlias = Callable[[str, Any], Any]


class Level(StrEnum):
    """The built-in levels, easiest first."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


LevelName: TypeAlias = Literal["easy", "medium", "hard"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Settings(HoldsArrays):
    """Everything about a game but its seed. The tiles come from `board`, else `layout`, else a full rectangle.

    `time_limit` is in seconds, or None for a relaxed game. Use `dataclasses.replace` to change a level's settings.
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


def settings_for(level: Level | LevelName) -> Settings:
    """The settings of a level."""
    return settings_from(_core.settings_for(member("level", level, Level)))


def settings_from(plain: dict[str, Any]) -> Settings:
    plain["rules"] = Rules(**plain["rules"])
    return Settings(**plain)


def _optional(check: _Check) -> _Check:
    return lambda name, value: None if value is None else check(name, value)


_CHECK_OF_TYPE: dict[object, _Check] = {
    str: text,
    int: integer,
    bool: flag,
    float | None: _optional(real),
    ArrayLike | None: _optional(_arrays.tiles),
    Rules: lambda _name, rules: rules_or_classic(rules),
}


def start_engine(settings: Settings, seed: int) -> _core.OnetGame:
    checked = {
        each.name: _CHECK_OF_TYPE[each.type](each.name, getattr(settings, each.name)) for each in fields(Settings)
    }
    return _core.new_onet_game(checked, seed)
