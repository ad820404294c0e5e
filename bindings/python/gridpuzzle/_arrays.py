"""From arrays and nested lists to the grids of the engine, without ever changing a value."""

import decimal
import numbers
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gridpuzzle import _core
from gridpuzzle._arguments import shown, wrong_type
from gridpuzzle._errors import Error

Tiles: TypeAlias = NDArray[np.int16]
Flags: TypeAlias = NDArray[np.bool_]

_TILE = np.iinfo(np.int16)
HIGHEST_KIND = _TILE.max


def tiles(name: str, cells: object) -> Tiles:
    """A new array for an Onet board or layout."""
    grid = whole_numbers(name, cells, _core.MAX_SIDE)
    allowed = f"but a cell holds -1 (a wall), 0 (empty) or a kind from 1 to {_TILE.max}"
    return _narrowed(name, grid, np.int16, allowed)


def coins(cells: object) -> Flags:
    """A new array of coins; a flat list becomes one row."""
    grid = whole_numbers("coins", cells, _core.MAX_COINS, may_be_flat=True)
    if grid.dtype == bool:
        # Image libraries store True as 255, which the engine would take for neither heads nor tails.
        return np.not_equal(grid.view(np.uint8), 0, order="C")
    return _narrowed("coins", grid, np.bool_, "but a coin is 0 (tails) or 1 (heads)")


def whole_numbers(name: str, cells: object, max_side: int, *, may_be_flat: bool = False) -> NDArray[Any]:
    """`numbers_in_place`, with every float checked too."""
    grid = numbers_in_place(name, cells, max_side, may_be_flat=may_be_flat)
    if grid.dtype.kind == "f":
        _refuse_first(name, grid, ~np.isfinite(grid) | (grid != np.trunc(grid)), "which is not a whole number")
    return grid


def numbers_in_place(name: str, cells: object, max_side: int, *, may_be_flat: bool = False) -> NDArray[Any]:
    """A 2-D array in whatever dtype holds the values exactly. The size is checked before anything is copied."""
    refuse_masked(name, cells)
    if hasattr(cells, "__array__") or isinstance(cells, memoryview):
        grid = np.asarray(cells)
        grid = grid[np.newaxis] if may_be_flat and grid.ndim == 1 else grid
        if grid.ndim != 2:
            raise Error(f"{name} must have 2 dimensions, not {grid.ndim}")
        _check_size(name, grid.shape[0], grid.shape[1], max_side)
    else:
        is_flat = may_be_flat and _is_row(cells) and not any(map(_is_row, _first(cells)))
        grid = _from_rows(name, [cells] if is_flat else cells, max_side)

    if grid.dtype.kind == "O":
        _check_objects(name, grid)
    elif grid.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold whole numbers, not {grid.dtype}")
    return grid


def refuse_masked(name: str, cells: object) -> None:
    if isinstance(cells, np.ma.MaskedArray) and np.ma.is_masked(cells):
        raise Error(f"{name} has masked cells: say what they hold with filled()")


def _is_row(value: object) -> bool:
    if isinstance(value, np.ndarray):
        return value.ndim > 0
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def _first(row: Any) -> list[object]:
    return [row[0]] if len(row) > 0 else []


def _check_size(name: str, rows: int, cols: int, max_side: int) -> None:
    if max(rows, cols) > max_side:
        raise Error(f"{name} has {rows} x {cols} cells, but the limit is {max_side} rows and columns")
    if rows * cols > _core.MAX_COINS:
        raise Error(f"{name} has {rows} x {cols} cells, but the limit is {_core.MAX_COINS} cells")


def _from_rows(name: str, rows: Any, max_side: int) -> NDArray[Any]:
    """NumPy alone would round large integers that stand beside a float, and turn numbers beside text into text."""
    if not _is_row(rows):
        raise wrong_type(name, "an array or a list of rows", rows)
    width = len(rows[0]) if len(rows) > 0 and _is_row(rows[0]) else 0
    _check_size(name, len(rows), width, max_side)
    kinds: set[type] = set()
    for number, row in enumerate(rows):
        if not _is_row(row):
            raise wrong_type(f"row {number} of {name}", "a list of cells", row)
        if len(row) != width:
            raise Error(f"row {number} of {name} has {len(row)} cells, but row 0 has {width}")
        kinds.update(map(type, row))
    if kinds <= {int, bool}:
        with suppress(OverflowError):
            return np.array(rows, np.int64).reshape(len(rows), width)
    return np.fromiter((cell for row in rows for cell in row), object, len(rows) * width).reshape(len(rows), width)


def _check_objects(name: str, grid: NDArray[Any]) -> None:
    for place, value in np.ndenumerate(grid):
        if not isinstance(value, numbers.Real | np.bool_ | decimal.Decimal):
            raise wrong_type(f"cell {place} of {name}", "a whole number", value)
        if not _is_whole(value):
            raise Error(f"cell {place} of {name} holds {shown(value)}, which is not a whole number")


def _is_whole(value: Any) -> bool:
    try:
        return bool(int(value) == value)
    except (OverflowError, ValueError):
        return False


def _narrowed(name: str, grid: NDArray[Any], dtype: type[np.generic], allowed: str) -> NDArray[Any]:
    if grid.dtype.kind == "O":
        grid = np.frompyfunc(int, 1, 1)(grid)
        _refuse_first(name, grid, (grid < _TILE.min) | (grid > _TILE.max), allowed)
    with np.errstate(invalid="ignore"):
        narrow = grid.astype(dtype, order="C")
    _refuse_first(name, grid, narrow != grid, allowed)
    return narrow


def _refuse_first(name: str, grid: NDArray[Any], is_wrong: Flags, cause: str) -> None:
    if is_wrong.any():
        place = divmod(int(is_wrong.argmax()), grid.shape[1])
        raise Error(f"cell {place} of {name} holds {shown(grid[place])}, {cause}")
