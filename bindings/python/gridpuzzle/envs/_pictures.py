"""Draws an observation, and nothing else, so that a picture can show no more than the agent sees."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFont

EMPTY, WALL, STONE, BACK = "#f6f7f9", "#4b5563", "#8b8178", "#3b5b92"
HEADS, TAILS, ICE, MARK = "#f3c94f", "#c9ced6", "#1583c7", "#d6204b"

_CELL_PIXELS = 48
_LONGEST_SIDE = 2048
_SMOOTHING = 4


class Face(NamedTuple):
    colour: str
    text: str = ""
    frame: str | None = None
    is_round: bool = False


def picture(observation: NDArray[np.int16], face_of: Callable[..., Face]) -> NDArray[np.uint8]:
    rows, cols, planes = observation.shape
    side = min(max(_LONGEST_SIDE // max(rows, cols), 1), _CELL_PIXELS)
    different, which = np.unique(observation.reshape(-1, planes), axis=0, return_inverse=True)
    sprites = np.stack([_sprite(face_of(*numbers), side) for numbers in different.tolist()])
    return np.ascontiguousarray(sprites[which.reshape(rows, cols)].swapaxes(1, 2)).reshape(rows * side, cols * side, 3)


@lru_cache(1024)
def _sprite(face: Face, side: int) -> NDArray[np.uint8]:
    size = _CELL_PIXELS * _SMOOTHING
    image = Image.new("RGB", (size, size), EMPTY)
    pen, gap = ImageDraw.Draw(image), size // 20
    corners = size // 2 if face.is_round else size // 6
    pen.rounded_rectangle((gap, gap, size - gap, size - gap), corners, face.colour, face.frame, size // 10)
    font = ImageFont.load_default(size * 0.9 / max(len(face.text), 2))
    is_dark = ImageColor.getcolor(face.colour, "L") in range(128)
    pen.text((size / 2, size / 2), face.text, "white" if is_dark else "black", font, "mm")
    return np.asarray(image.resize((side, side), Image.Resampling.BOX))
