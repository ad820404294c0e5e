"""The settings of each environment, and how its cells look."""

from __future__ import annotations  # keeps ArrayLike short in help()

import dataclasses
from typing import Any, Literal, SupportsIndex

from numpy.typing import ArrayLike

from gridpuzzle import _core, onet
from gridpuzzle._arguments import integer, shown
from gridpuzzle._arrays import HIGHEST_KIND
from gridpuzzle._errors import Error
from gridpuzzle.envs._pictures import BACK, EMPTY, HEADS, ICE, MARK, STONE, TAILS, WALL, Face
from gridpuzzle.envs._single import PuzzleEnv, RenderMode
from gridpuzzle.memory._game import checked_settings
from gridpuzzle.onet._game import AnyLevel, settings_of
from gridpuzzle.onet._settings import engine_settings

_NODES_FOR_A_GIVEN_BOARD = 1_000_000


class OnetEnv(PuzzleEnv):
    """Onet, a click at a time: a tile that has a move, and then a tile that it links to.

    The mask allows only those, so a selection cannot be taken back. A pair earns 1, and clearing the board doubles the
    total. Every deal can be cleared, but there is no clock, hint or shuffle: a dead end terminates the episode.

    An observation is rows x cols x 3. A cell's numbers are its kind (0 if it is empty, -1 for a wall), 1 if it is
    selected, and 1 if it is frozen or a stone. Under a gravity cycle, the pairs that have gone tell which comes next.

    - `level` is anything that `onet.Game` takes. A board that it gives, such as that of a pack's level, is played as it
      is in every episode, and refused if a short search proves it unsolvable.
    - `rows`, `cols` and `kinds` replace those of the level, so on the default level `kinds` is 6 unless it is given. A
      board takes none of them, and a layout no size.
    - `layout` gets tiles on its cells above 0, and a Board brings whichever of its rules and mechanics are not given.
      Where a cramped layout has no deal for a seed, the environment goes on to another seed.
    - `rules` and `mechanics` replace those of the level or the layout. Each may be a dict.
    - `max_steps` truncates an episode, by default after ten for each cell.
    - `render_mode` is "ansi", "rgb_array" or None.
    """

    def __init__(
        self,
        level: AnyLevel = "easy",
        *,
        rows: SupportsIndex | None = None,
        cols: SupportsIndex | None = None,
        kinds: SupportsIndex | None = None,
        layout: ArrayLike | None = None,
        rules: onet.Rules | None = None,
        mechanics: onet.Mechanics | None = None,
        max_steps: SupportsIndex | None = None,
        render_mode: RenderMode = None,
    ) -> None:
        given = {"rows": rows, "cols": cols, "kinds": kinds, "layout": layout, "rules": rules, "mechanics": mechanics}
        changes = {name: value for name, value in given.items() if value is not None}
        super().__init__({"level": level, **changes}, max_steps, render_mode)
        if (settings := _changed(level, **changes)).board is not None:
            _check_solvable(onet.Game(settings).board, settings_of(level).solution)

    @property
    def board(self) -> onet.Board:
        """A copy of the position, for a solver or any other search."""
        board, given = onet.Board._copy_of(self._episodes.onet_board()), engine_settings(_changed(**self._settings))[1]
        if given is None or given.labels is None:
            return board
        [(seed, _, _)], start = self._episodes.records(), self._new_episodes(1)
        start.reset([(0, seed)])
        return board._with_labels(given.dealt(start.onet_board())._labels)

    @staticmethod
    def _make_task(level: AnyLevel, **changes: Any) -> tuple[_core.Task, list[int], list[int]]:
        task, sample = _core.onet_task(engine_settings(_changed(level, **changes))[0])
        return task, [onet.WALL, 0, 0], [max(int(sample._grid().max()), 1), 1, 1]

    def _face(self, *numbers: int) -> Face:
        kind, is_selected, is_marked = numbers
        if kind <= 0:
            return Face(STONE, is_round=True) if is_marked else Face(WALL if kind == onet.WALL else EMPTY)
        return Face(_core.colour_of_kind(kind), str(kind), MARK if is_selected else ICE if is_marked else None)


def _changed(level: AnyLevel, **changes: Any) -> onet.Settings:
    """Rules and mechanics may be dicts, as a spec has them after its way through JSON."""
    for name, kind in (("rules", onet.Rules), ("mechanics", onet.Mechanics)):
        if isinstance(changes.get(name), dict):
            changes[name] = kind(**changes[name])
    given = settings_of(level)
    if given.board is not None and (unused := changes.keys() - {"rules", "mechanics"}):
        raise Error(f"the level has a board, which is played as it is: leave out {' and '.join(sorted(unused))}")
    if given.layout is not None and "layout" in changes:
        raise Error("the level has a layout already: leave out one of the two")
    if (given.layout is not None or "layout" in changes) and changes.keys() & {"rows", "cols"}:
        raise Error("a layout has its own size: leave out rows and cols")
    return dataclasses.replace(given, solution=(), **changes)


def _check_solvable(board: onet.Board, solution: Any) -> None:
    if board.tiles_left == 0:
        raise Error("the level's board has no tiles")
    if solution and _core.clears(board, solution):
        return
    if onet.solve(board, max_nodes=_NODES_FOR_A_GIVEN_BOARD).verdict is onet.Verdict.UNSOLVABLE:
        raise Error("the level's board cannot be cleared under these rules: onet.diagnose says why")


class MemoryEnv(PuzzleEnv):
    """The memory game, a flip at a time, on `rows` x `cols` paired pieces with letters from 0 to `kinds - 1`.

    A match earns 1, and a mismatch -0.1. The episode terminates when the game is won or lost. `kinds` is from 2 to
    32767, and `trials` up to 32767, or None for no limit.

    An observation is rows x cols x 2, as from `memory.View.to_numpy`. A cell's numbers are its trials left (1 if there
    is no limit, and -1 once it is removed), and its letter or -1. The letters of a turn show until the next turn's
    first flip. No hidden letter is in the observation or in `info`, so an agent needs a memory of its own.

    `max_steps` truncates an episode, by default after ten for each cell. `render_mode` is "ansi", "rgb_array" or None.
    """

    def __init__(
        self,
        rows: SupportsIndex = 8,
        cols: SupportsIndex = 8,
        kinds: SupportsIndex = 6,
        trials: SupportsIndex | None = 5,
        *,
        max_steps: SupportsIndex | None = None,
        render_mode: RenderMode = None,
    ) -> None:
        super().__init__({"rows": rows, "cols": cols, "kinds": kinds, "trials": trials}, max_steps, render_mode)

    @staticmethod
    def _make_task(rows: int, cols: int, kinds: int, trials: int | None) -> tuple[_core.Task, list[int], list[int]]:
        rows, cols, limit, *_ = checked_settings(rows, cols, trials, "paired")
        most_trials = 1 if trials is None else integer("trials", trials, highest=HIGHEST_KIND)
        kinds = integer("kinds", kinds, 2, HIGHEST_KIND)
        return _core.memory_task(rows, cols, kinds, limit), [_core.REMOVED_PIECE, -1], [most_trials, kinds - 1]

    def _face(self, *numbers: int) -> Face:
        trials, letter = numbers
        if letter >= 0:
            return Face(_core.colour_of_kind(letter + 1), str(letter), MARK)
        return Face(EMPTY) if trials < 0 else Face(BACK, "" if self._settings["trials"] is None else str(trials))


class CoinsEnv(PuzzleEnv):
    """One round of the coins, in one step, with a partner who plays the strategy of `gridpuzzle.coins`.

    The `player` "first" picks the coin to flip. A square's two numbers are 1 for heads, and 1 if it hides the key. The
    "second" sees only the coins after that flip, and picks the key. The right square earns 1, and any other 0.

    `rows` and `cols` are powers of two. `max_steps`, by default ten for each square, limits actions off the board.
    `render_mode` is "ansi", "rgb_array" or None.
    """

    def __init__(
        self,
        rows: SupportsIndex = 8,
        cols: SupportsIndex = 8,
        player: Literal["first", "second"] = "first",
        *,
        max_steps: SupportsIndex | None = None,
        render_mode: RenderMode = None,
    ) -> None:
        super().__init__({"rows": rows, "cols": cols, "player": player}, max_steps, render_mode)

    @staticmethod
    def _make_task(rows: int, cols: int, player: str) -> tuple[_core.Task, list[int], list[int]]:
        if player not in ("first", "second"):
            raise Error(f"player is {shown(player)}, but must be first or second")
        return _core.coins_task(integer("rows", rows), integer("cols", cols), player == "first"), [0], [1]

    def _face(self, *numbers: int) -> Face:
        is_heads, *has_key = numbers
        return Face(HEADS if is_heads else TAILS, "TH"[is_heads], MARK if any(has_key) else None, is_round=True)
