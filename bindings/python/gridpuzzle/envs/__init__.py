"""The three puzzles as Gymnasium environments. It needs the package's `gym` extra.

Importing this registers `gridpuzzle/Onet-v0`, `gridpuzzle/Memory-v0` and `gridpuzzle/Coins-v0` for `gymnasium.make`,
which takes the keywords of the classes here. `gymnasium.make_vec` takes the same, and gives a `VectorEnv`.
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
