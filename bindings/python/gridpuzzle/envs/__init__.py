"""The three puzzles as Gymnasium environments. It needs the package's `gym` extra.

Importing this registers `gridpuzzle/Onet-v0`, `gridpuzzle/Memory-v0` and `gridpuzzle/Coins-v0` for `gymnasium.make`,
which takes the keywords of `OnetEnv`, `MemoryEnv` and `CoinsEnv`. To step many games at once, `gymnasium.make_vec`
takes the same, and gives a `VectorEnv`.

In all three, an action picks a cell, as `row * cols + col`. An observation is an int16 array of rows x cols x a few
numbers. It is new at every step, so you may keep it. `info["action_mask"]` has a 1 for each legal action.
`copy.deepcopy` and `pickle` work at any step: a copy deals its episode again and replays it.
"""

try:
    import gymnasium as _gymnasium
    from gymnasium.vector import AutoresetMode as _AutoresetMode  # noqa: F401  # which older releases lack
except ImportError as _error:
    raise ImportError(
        "gridpuzzle.envs needs Gymnasium 1.1 or newer, which the package's extra `gym` brings: "
        'run `pip install ".[gym]"` in the checkout, or `pip install "gymnasium>=1.1"`',
        name="gymnasium",
    ) from _error

from gridpuzzle._values import publish as _publish
from gridpuzzle.envs._puzzles import CoinsEnv, MemoryEnv, OnetEnv
from gridpuzzle.envs._vector import VectorEnv

__all__ = ["CoinsEnv", "MemoryEnv", "OnetEnv", "VectorEnv"]

_publish(__name__)

for _name in ("Onet", "Memory", "Coins"):
    _gymnasium.register(
        f"gridpuzzle/{_name}-v0",
        f"{__name__}:{_name}Env",
        vector_entry_point=f"{__name__}._vector:make_{_name.lower()}",
    )
