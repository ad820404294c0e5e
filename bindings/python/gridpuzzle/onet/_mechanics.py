"""The rules that real games add to Onet."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, TypeAlias

from gridpuzzle import _core
from gridpuzzle._arguments import at_most, flag, integer, member, shown, wrong_type
from gridpuzzle._values import Cell, CellLike
from gridpuzzle.onet._rules import Gravity, GravityName

Region: TypeAlias = tuple[Cell, Cell, Gravity]

_LONGEST_LIST = _core.MAX_SIDE**2


@dataclass(frozen=True, init=False, repr=False)
class Mechanics:
    """What a Board adds to its rules. `regions`, `gravity_cycle` and the rules' own gravity exclude each other.

    A tile in `ice` cannot be matched until a move removes one of its four neighbours. `stones` are walls that fall.
    Each of the `regions`, given as two corners and a gravity, settles as if it were the whole board. Move n is followed
    by gravity n of the `gravity_cycle`, which repeats. Without `neighbours_match`, the link of one step is banned.

    Ice blocks links and falls with its tile. Regions include both corners, and nothing outside them moves. Under the
    ban, which is the Four Rivers rule, neighbours may still match by a longer path. A Board refuses ice on no tile, a
    stone on no wall, and regions that overlap.
    """

    ice: tuple[Cell, ...]
    stones: tuple[Cell, ...]
    regions: tuple[Region, ...]
    gravity_cycle: tuple[Gravity, ...]
    neighbours_match: bool

    def __init__(
        self,
        *,
        ice: Iterable[CellLike] = (),
        stones: Iterable[CellLike] = (),
        regions: Iterable[tuple[CellLike, CellLike, Gravity | GravityName]] = (),
        gravity_cycle: Iterable[Gravity | GravityName] = (),
        neighbours_match: bool = True,
    ) -> None:
        vars(self).update(
            ice=_cells("ice", ice),
            stones=_cells("stones", stones),
            regions=tuple(map(_region, listed("regions", regions))),
            gravity_cycle=tuple(member("a gravity", way, Gravity) for way in listed("gravity_cycle", gravity_cycle)),
            neighbours_match=flag("neighbours_match", neighbours_match),
        )

    def __repr__(self) -> str:
        given = [each.name for each in fields(self) if getattr(self, each.name) != getattr(NO_MECHANICS, each.name)]
        return f"Mechanics({', '.join(f'{name}={_plain(getattr(self, name))!r}' for name in given)})"


def _plain(value: object) -> object:
    return (
        tuple(map(_plain, value)) if isinstance(value, tuple) else str(value) if isinstance(value, Gravity) else value
    )


def listed(name: str, items: object, wanted: str = "a list") -> list[Any]:
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise wrong_type(name, wanted, items)
    return at_most(name, items, _LONGEST_LIST)


def _parts(name: str, value: object, wanted: str, count: int) -> list[Any]:
    if len(parts := listed(name, value, wanted)) != count:
        raise TypeError(f"{name} must be {wanted}, not {shown(value)}")
    return parts


def _cell(name: str, cell: object) -> Cell:
    row, col = _parts(name, cell, "a pair (row, col)", 2)
    return integer("a row", row), integer("a column", col)


def _cells(name: str, cells: object) -> tuple[Cell, ...]:
    """In reading order, as a Board gives them back."""
    return tuple(sorted({_cell(f"each cell of {name}", cell) for cell in listed(name, cells)}))


def _region(region: object) -> Region:
    first, last, gravity = _parts("each region", region, "(cell, cell, gravity)", 3)
    return _cell("a corner", first), _cell("a corner", last), member("a region's gravity", gravity, Gravity)


NO_MECHANICS = Mechanics()
