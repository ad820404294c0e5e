"""The memory game as a Gymnasium environment, played by a random agent. Needs `pip install gymnasium`."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gridpuzzle import memory

Observation = NDArray[np.int64]

REWARDS = {memory.Outcome.TURNED: 0.0, memory.Outcome.MATCH: 1.0, memory.Outcome.MISMATCH: -0.1}
MISTAKE = -0.5


class MemoryEnv(gymnasium.Env[Observation, np.int64]):
    """An action is a cell, numbered row by row. The observation shows both pieces of a turn for one step."""

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self, rows: int = 4, cols: int = 4, kinds: int = 8, trials: int | None = 5, render_mode: str | None = None
    ) -> None:
        self.rows, self.cols, self.kinds, self.trials, self.render_mode = rows, cols, kinds, trials, render_mode
        self.action_space = gymnasium.spaces.Discrete(rows * cols)
        self.observation_space = gymnasium.spaces.Box(-2, max(kinds - 1, trials or 1), (rows, cols, 2), np.int64)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        deal = self.np_random.integers(2**63)
        self.game = memory.Game(self.rows, self.cols, range(self.kinds), self.trials, seed=deal)
        self.flip: memory.Flip | None = None
        return self._observe()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self.flip = self.game.flip(divmod(int(action), self.cols))
        observation, info = self._observe()
        is_over = self.game.status is not memory.Status.PLAYING
        return observation, REWARDS.get(self.flip.outcome, MISTAKE), is_over, False, info

    def render(self) -> Any:
        return self.game.view.draw(self.flip) if self.render_mode == "ansi" else None

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        """The mask marks the pieces that are face down."""
        view = self.game.view
        now = view.to_numpy()
        mask = (now[..., 0] > 0) & (now[..., 1] < 0)
        return view.to_numpy(self.flip), {"action_mask": mask.ravel().astype(np.int8)}


gymnasium.register("Memory-v0", f"{__name__}:MemoryEnv")


def main() -> None:
    env = gymnasium.make("Memory-v0", render_mode="ansi")
    _, info = env.reset(seed=1)
    env.action_space.seed(1)
    total, is_over = 0.0, False
    while not is_over:
        _, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        total += float(reward)
    print(env.render())
    print(f"The random agent earned {total:.1f}.")


if __name__ == "__main__":
    main()
