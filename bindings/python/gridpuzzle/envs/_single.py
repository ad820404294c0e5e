"""What the three environments share."""

from abc import ABC, abstractmethod
from copy import deepcopy
from typing import Any, Literal, SupportsIndex, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gridpuzzle import _core
from gridpuzzle._arguments import MAX_COUNT, MAX_SEED, integer, shown
from gridpuzzle._errors import Error
from gridpuzzle._pickles import unpickled
from gridpuzzle.envs._pictures import Face, picture

Observation: TypeAlias = NDArray[np.int16]
RenderMode: TypeAlias = Literal["ansi", "rgb_array"] | None

_STEPS_PER_CELL = 10
_MOST_CELLS = 1 << 26


class PuzzleEnv(gymnasium.Env[Observation, np.int64], ABC):
    """An action picks a cell, numbered row by row from 0. An observation has a few numbers for each cell."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(self, settings: dict[str, Any], max_steps: SupportsIndex | None, render_mode: RenderMode) -> None:
        if render_mode is not None and render_mode not in self.metadata["render_modes"]:
            raise Error(f"render_mode is {shown(render_mode)}, but must be ansi, rgb_array or None")
        self.render_mode = render_mode
        self._settings = deepcopy(settings)
        self._task, lowest, highest = self._make_task(**self._settings)
        rows, cols, _ = shape = self._task.shape()
        self.action_space = gymnasium.spaces.Discrete(rows * cols)
        low, high = (np.full(shape, bounds, np.int16) for bounds in (lowest, highest))
        self.observation_space = gymnasium.spaces.Box(low, high, dtype=np.int16)
        limit = _STEPS_PER_CELL * rows * cols if max_steps is None else max_steps
        self._max_steps = integer("max_steps", limit, 1, MAX_COUNT)
        self._episodes = self._new_episodes(1)
        self._seeded_with: np.random.Generator | None = None

    @staticmethod
    @abstractmethod
    def _make_task(*args: Any, **settings: Any) -> tuple[_core.Task, list[int], list[int]]:
        """Also gives the bounds of each of a cell's numbers."""

    @abstractmethod
    def _face(self, *numbers: int) -> Face:
        """How a cell with these numbers looks."""

    def _new_episodes(self, count: int, time_limit: int = MAX_COUNT) -> _core.Episodes:
        rows, cols, _ = self._task.shape()
        if count * rows * cols > _MOST_CELLS:
            raise Error(f"{count} games of {rows} x {cols} are too many: the limit is {_MOST_CELLS} cells in all")
        return _core.new_episodes(self._task, count, self._max_steps, time_limit)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals. A seed names the board that it names in the rest of the package, and the deals that follow it.

        It returns the observation, and an info with `action_mask`. There are no `options`: settings go to
        `gymnasium.make`.
        """
        refuse_options(options)
        if seed is not None:
            super().reset(seed=(seed := integer("seed", seed, 0, MAX_SEED)))
        elif self.np_random is not self._seeded_with:
            seed = int(self.np_random.integers(MAX_COUNT))
        self._episodes.reset([(0, seed)])
        self._seeded_with = self._np_random
        observation, mask = self._episodes.seen(False)
        return observation, {"action_mask": mask}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Picks the cell `row * cols + col`. One that the mask does not allow earns -0.1, and changes nothing else.

        It returns a new int16 observation, the reward, `terminated`, `truncated`, and an info with `action_mask`. An
        episode is terminated by the rules of its game, and truncated after `max_steps`, which Gymnasium's
        `max_episode_steps` can only shorten.
        """
        return self._episodes.step_one(action)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now. `info["action_mask"]` is the same in int8, as `action_space.sample` takes it.

        None is legal once an episode has terminated. On a wrapped environment, call `env.unwrapped.action_masks()`.
        """
        return self._episodes.seen(False)[1].view(np.bool_)

    def render(self) -> Any:
        """What the agent sees: a str for the mode `ansi`, and an array of height x width x 3 for `rgb_array`.

        Neither shows a hidden letter. The text is for people, so it counts rows and columns from 1.
        """
        return self._frames(self._episodes, self.render_mode)[0] if self.render_mode else None

    def _frames(self, episodes: _core.Episodes, mode: str) -> tuple[Any, ...]:
        observations, _ = episodes.seen(True)
        if mode == "ansi":
            return tuple(map(episodes.draw, range(len(observations))))
        return tuple(picture(each, self._face) for each in observations)

    def __getstate__(self) -> tuple[Any, ...]:
        kept = {name: value for name, value in vars(self).items() if name not in ("_task", "_episodes")}
        return 1, kept, self._episodes.records()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        with unpickled(state, newest=1) as (_, (kept, records)):
            vars(self).update(kept)
            self._task = self._make_task(**self._settings)[0]
            self._episodes = self._new_episodes(1)
            self._episodes.replay(records)


def refuse_options(options: dict[str, Any] | None) -> None:
    if options:
        raise Error(f"reset() has no option {shown(next(iter(options)))}: settings go to gymnasium.make")
