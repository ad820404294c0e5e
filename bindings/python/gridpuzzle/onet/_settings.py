"""What a game is played with: one of three levels, or settings of your own."""

# mypy: disable-error-code="assignment"

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from enum import StrEnum, auto
from types import SimpleNamespace
from typing import Any, Literal, TypeAlias

from numpy.typing import ArrayLike

from gridpuzzle import _arrays, _core
from gridpuzzle._arguments import flag, instance, integer, member, real, text
from gridpuzzle._errors import Error
from gridpuzzle._values import HoldsArrays, IntField, OptionalIntField, added_attributes, set_attributes
from gridpuzzle.onet._board import Board, Parts, parts_of
from gridpuzzle.onet._mechanics import NO_MECHANICS, Mechanics, listed
from gridpuzzle.onet._rules import CLASSIC, MoveLike, Rules

_Check: TypeAlias = Callable[[str, Any], Any]


class Level(StrEnum):
    """The built-in levels. Each has 3 hints.

    - `EASY` is 6 x 8 with 6 kinds, in 90 seconds.
    - `MEDIUM` is 8 x 10 with 8 kinds, in 75 seconds.
    - `HARD` is 10 x 12 with 10 kinds, in 60 seconds.
    """

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


LevelName: TypeAlias = Literal["easy", "medium", "hard"]


@dataclass(frozen=True, kw_only=True)
class Scoring:
    """The nth match of a combo earns n times `points`, and n counts up to `combo_cap`.

    A match within `combo_window` seconds extends a combo. A win earns `time_bonus` for each whole second left.

    `points` and `time_bonus` go up to 1,000,000, and `combo_cap` from 1 to 1,000. Refused pairs, hints and shuffles
    cost no points and end no combo.
    """

    points: IntField = 10
    combo_window: float = 3
    combo_cap: IntField = 10
    time_bonus: IntField = 10


def _as_default(rules: Rules, mechanics: Mechanics = NO_MECHANICS) -> Rules:
    """An equal value with a mark, which `dataclasses.replace` on the settings passes on, and on the rules drops."""
    marked = replace(rules)
    vars(marked).update(_is_default=True, _goes_with_mechanics=rules != CLASSIC and mechanics != NO_MECHANICS)
    return marked


_DEFAULT_RULES = _as_default(CLASSIC)
_USUAL_SCORING = Scoring()
_PICKLE_FORMAT = 3


@dataclass(frozen=True, eq=False, kw_only=True)
class Settings(HoldsArrays):
    """Everything about a game but its seed. Use `dataclasses.replace` to change a level's settings.

    - `board` is played as given. Otherwise `kinds` are dealt onto the cells above 0 of `layout`, or else onto a full
      rectangle of `rows` x `cols`. A kind with an odd count is an Error.
    - `solution` holds moves that clear `board`, for hints to follow. Wrong ones are an Error.
    - `name` is up to 200 bytes of UTF-8, without control characters.
    - `time_limit` is from 0.001 to 86,400 seconds, or None for a relaxed game.
    - `hints` and `shuffles` are how many the player has; None is no limit on shuffles. `allow_shuffle` says whether the
      player may shuffle at all.
    - With `reshuffle_when_stuck`, the game shuffles by itself, for free, after a move that leaves no other.
    - `scoring` says what a match, a combo and each second left earn.

    A Board brings its labels, and whichever of its `rules` and `mechanics` are not given here. The field `rules` then
    shows the board's, but they still count as not given, and so do classic rules in `settings_for(level)` and
    `game.settings`. So `replace(settings, board=other)` plays by the rules of the Board `other`. Plain cells have no
    rules, and keep those shown. If these are not classic and came with mechanics, that is an Error until `mechanics` is
    given too, or `rules=None`.
    """

    name: str = ""
    rows: IntField = 6
    cols: IntField = 8
    kinds: IntField = 6
    layout: ArrayLike | None = None
    board: ArrayLike | None = None
    rules: Rules = _DEFAULT_RULES
    time_limit: float | None = None
    hints: IntField = 3
    allow_shuffle: bool = True
    reshuffle_when_stuck: bool = True
    mechanics: Mechanics | None = None
    shuffles: OptionalIntField = None
    scoring: Scoring = _USUAL_SCORING
    solution: Sequence[MoveLike] = ()

    def __post_init__(self) -> None:
        vars(self)["rules"] = self._rules_in_force()

    def _rules_in_force(self) -> Rules:
        rules = _DEFAULT_RULES if self.rules is None else self.rules
        if hasattr(rules, "_is_default") and isinstance(tiles := self._tiles(), Board):
            return _as_default(tiles.rules, tiles.mechanics)
        if getattr(rules, "_goes_with_mechanics", False) and self.mechanics is None:
            raise Error(
                "these rules came from a Board with mechanics, which plain cells would lose: give "
                "mechanics=board.mechanics to keep both, mechanics=Mechanics() for the rules alone, "
                "or rules=None for neither"
            )
        return rules

    def _tiles(self) -> ArrayLike | None:
        return self.layout if self.board is None else self.board

    def __getstate__(self) -> tuple[int, dict[str, Any]]:
        return _PICKLE_FORMAT, added_attributes(self)

    def __setstate__(self, state: tuple[int, dict[str, Any]] | dict[str, Any]) -> None:
        if isinstance(state, dict):
            from gridpuzzle.onet._old_pickles import open_settings

            open_settings(self, state)
        else:
            set_attributes(self, state[1])


def settings_for(level: Level | LevelName) -> Settings:
    """The settings of a level, to change with `dataclasses.replace`."""
    return settings_from(_core.settings_for(member("level", level, Level)))


def settings_from(plain: dict[str, Any]) -> Settings:
    rules, mechanics = Rules(**plain["rules"]), Mechanics(**plain["mechanics"])
    plain["rules"] = _DEFAULT_RULES if rules == CLASSIC else rules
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
    Rules: _optional(lambda name, rules: instance(name, rules, Rules)),
    Mechanics | None: _optional(lambda name, mechanics: instance(name, mechanics, Mechanics)),
    Scoring: lambda name, scoring: _checked_fields(instance(name, scoring, Scoring), Scoring),
    Sequence[MoveLike]: listed,
}


def _checked_fields(value: object, kind: Any) -> SimpleNamespace:
    checks = {each.name: _CHECK_OF_TYPE[each.type] for each in fields(kind)}
    return SimpleNamespace(**{name: check(name, getattr(value, name)) for name, check in checks.items()})


def engine_settings(settings: Settings) -> tuple[SimpleNamespace, Parts | None]:
    """The settings as the engine takes them, and the parts of their board or layout."""
    checked = _checked_fields(settings, Settings)
    checked.rules = settings._rules_in_force()  # a subclass may have a __post_init__ of its own
    tiles = settings._tiles()
    given = None if tiles is None else parts_of("board", tiles, checked.rules, checked.mechanics)
    checked.mechanics = given.mechanics if given else checked.mechanics or NO_MECHANICS
    return checked, given


def start_engine(settings: Settings, seed: int) -> tuple[_core.OnetGame, Board | None]:
    """The game, and its starting board if that has labels."""
    checked, given = engine_settings(settings)
    engine = _core.new_onet_game(checked, seed)
    return engine, None if given is None or given.labels is None else given.dealt(engine.board())
