"""What a game is played with: one of three levels, or settings of your own."""

# mypy: disable-error-code="assignment"

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Literal, TypeAlias

from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import flag, integer, member, real, text
from gridpuzzle._values import HoldsArrays, IntField
from gridpuzzle.onet._rules import CLASSIC, Rules, rules_or_classic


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


def settings_from(fields: dict[str, Any]) -> Settings:
    fields["rules"] = Rules(**fields["rules"])
    return Settings(**fields)


def start_engine(settings: Settings, seed: int) -> _core.OnetGame:
    return _core.new_onet_game(
        text("name", settings.name),
        integer("rows", settings.rows),
        integer("cols", settings.cols),
        integer("kinds", settings.kinds),
        None if settings.layout is None else _arrays.tiles("layout", settings.layout),
        None if settings.board is None else _arrays.tiles("board", settings.board),
        rules_or_classic(settings.rules),
        None if settings.time_limit is None else real("time_limit", settings.time_limit),
        integer("hints", settings.hints),
        flag("allow_shuffle", settings.allow_shuffle),
        flag("reshuffle_when_stuck", settings.reshuffle_when_stuck),
        seed,
    )
