"""Many games of one environment, stepped in one call to the engine."""

from collections.abc import Sequence
from functools import partial
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from gridpuzzle._arguments import MAX_COUNT, MAX_SEED, integer, seed_or_fresh, wrong_type
from gridpuzzle._errors import Error
from gridpuzzle._pickles import unpickled
from gridpuzzle.envs._puzzles import CoinsEnv, MemoryEnv, OnetEnv
from gridpuzzle.envs._single import Observation, PuzzleEnv, refuse_options

_MOST_GAMES = 1 << 20


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """`num_envs` games with the settings of `env`, as `gymnasium.make_vec` gives them: up to 2**20, of 2**26 cells in
    all.

    It gives the results of a SyncVectorEnv in the autoreset mode NEXT_STEP. `max_episode_steps` acts as Gymnasium's
    TimeLimit does. For another autoreset mode, a render mode that ends in `_list`, or wrappers around each game, give
    `make_vec` the keyword `vectorization_mode="sync"`.

    A step is one call to the engine, on one core and without the interpreter lock. To use more cores, give each thread
    a vector of its own.
    """

    metadata = PuzzleEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, env: PuzzleEnv, num_envs: SupportsIndex, max_episode_steps: SupportsIndex | None = None) -> None:
        if not isinstance(env, PuzzleEnv):
            raise wrong_type("env", "an unwrapped environment of gridpuzzle.envs", env)
        self._env, self.render_mode = env, env.render_mode
        self.num_envs = integer("num_envs", num_envs, 1, _MOST_GAMES)
        is_endless = max_episode_steps in (None, -1)
        self._time_limit = MAX_COUNT if is_endless else integer("max_episode_steps", max_episode_steps, 1, MAX_COUNT)
        self._episodes = env._new_episodes(self.num_envs, self._time_limit)
        self.single_action_space, self.single_observation_space = env.action_space, env.observation_space
        self.action_space = batch_space(env.action_space, self.num_envs)
        self.observation_space = batch_space(env.observation_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals game i from `seed + i`, or from its seed in a list, and returns the observations and infos.

        The one key of `options` is `reset_mask`, an array of bools that says which games to deal.
        """
        options = dict(options or {})
        chosen = np.array(options.pop("reset_mask", np.ones(self.num_envs, np.bool_)))
        refuse_options(options)
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise Error(f"reset_mask must hold True or False for each of the {self.num_envs} environments")
        seeds = self._seeds(seed)
        self._episodes.reset([(slot, seeds[slot]) for slot in np.flatnonzero(chosen).tolist()])
        if isinstance(seed, int | np.integer):
            super().reset(seed=seeds[0])
        observations, masks = self._episodes.seen(True)
        return observations, {"action_mask": masks, "_action_mask": chosen}

    def _seeds(self, seed: Any) -> list[int | None]:
        """None goes on from a game's last deal."""
        if seed is None:
            seed = [None] * self.num_envs
        elif np.ndim(seed) == 0:
            seed = range(first := integer("seed", seed, 0, MAX_SEED), first + self.num_envs)
        if len(seed) != self.num_envs:
            raise Error(f"{len(seed)} seeds were given for {self.num_envs} environments")
        goes_on = self._episodes.have_begun()
        return [None if each is None and goes_on else seed_or_fresh(each) for each in seed]

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """Takes one int for each game, and returns observations, rewards, `terminated`, `truncated` and infos.

        The step after an episode's last ignores that game's action, earns 0 and deals anew. So the row of
        `infos["action_mask"]` for a game that has just terminated is all zeros, and any action will do.
        """
        actions = np.asarray(actions)
        if actions.dtype.kind not in "iu":
            raise TypeError(f"actions are ints, not {actions.dtype}")
        if actions.shape != (self.num_envs,):
            raise Error(f"the actions have the shape {actions.shape}, but there are {self.num_envs} environments")
        observations, rewards, terminated, truncated, masks = self._episodes.step_all(actions.astype(np.int64))
        infos = {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}
        return observations, rewards, terminated, truncated, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, in a row for each game."""
        return self._episodes.seen(True)[1].view(np.bool_)

    def render(self) -> tuple[Any, ...] | None:
        """A frame for each game."""
        return self._env._frames(self._episodes, self.render_mode) if self.render_mode else None

    def __getstate__(self) -> tuple[Any, ...]:
        return 1, {name: value for name, value in vars(self).items() if name != "_episodes"}, self._episodes.records()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        with unpickled(state, newest=1) as (_, (kept, records)):
            vars(self).update(kept)
            self._episodes = self._env._new_episodes(self.num_envs, self._time_limit)
            self._episodes.replay(records)


def _make(kind: type[PuzzleEnv], num_envs: int, max_episode_steps: int | None = None, **settings: Any) -> VectorEnv:
    settings.pop("disable_env_checker", None)  # there is no such wrapper here
    return VectorEnv(kind(**settings), num_envs, max_episode_steps)


# The registry names its entry points in text.
make_onet, make_memory, make_coins = (partial(_make, kind) for kind in (OnetEnv, MemoryEnv, CoinsEnv))
