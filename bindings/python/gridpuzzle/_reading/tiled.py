"""The tile layers of a map from the Tiled editor, as TMX or JSON.

The libraries for this format unpack a layer without a limit and open the files that a map names, so only their parts
are used here: the parsers and decompressors of the standard library.
"""

import base64
import json
import re
import struct
import sys
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from gridpuzzle import _core
from gridpuzzle._arguments import shown
from gridpuzzle._errors import ParseError
from gridpuzzle._reading.brackets import MAX_NESTING
from gridpuzzle._reading.pieces import Piece, Row
from gridpuzzle._reading.source import composed

MAX_CELLS = _core.MAX_TEXT_SIDE**2
# The four bits above these flip and turn a tile's picture.
_TILE_BITS = 0x0FFFFFFF
_OVERLAYS = ("ice", "stones")

# A map or a layer as JSON has it.
_Fields: TypeAlias = dict[str, Any]


class _Layer(NamedTuple):
    name: str
    group: tuple[int, ...]
    tiles: NDArray[np.int64]


def layers_of(text: str) -> list[Piece]:
    """A grid for each visible tile layer but `ice` and `stones`; none if the text is no map. Other XML is refused."""
    tiled_map = _from_xml(text) if _core.is_xml(text) else _from_json(text)
    if tiled_map is None:
        return []
    if tiled_map.get("infinite") in (True, "1"):
        raise ParseError("the Tiled map is infinite, but a board has a size: untick Infinite in the map's properties")
    if (orientation := tiled_map.get("orientation")) in ("hexagonal", "staggered"):
        raise ParseError(f"the Tiled map is {orientation}, but a board is orthogonal or isometric")

    boards: list[_Layer] = []
    overlays: list[_Layer] = []
    cells = 0
    groups_with_boards: set[tuple[int, ...]] = set()
    for number, (group, layer, is_visible) in enumerate(_tile_layers(tiled_map, (), True), 1):
        name = composed(str(layer.get("name", "")), 1).strip()
        if name.lower() not in _OVERLAYS:
            groups_with_boards.update(group[:depth] for depth in range(len(group) + 1))
        if not is_visible:
            continue
        try:
            rows, cols = (_side(side, layer.get(side, tiled_map.get(side))) for side in ("height", "width"))
            if (cells := cells + rows * cols) > MAX_CELLS:
                raise ParseError(f"the layers have too many cells: the limit is {MAX_CELLS} in all")
            tiles = np.array(_tiles(layer, rows, cols), np.int64).reshape(rows, cols) & _TILE_BITS
        except ValueError as error:
            raise ParseError(f"layer {number} of the Tiled map: {error}") from None
        (overlays if name.lower() in _OVERLAYS else boards).append(_Layer(name, group, tiles))
    if not boards:
        raise ParseError("the Tiled map has no tile layer that is visible, and holds a board")
    if len(overlays) * max(cells, 100 * len(boards)) > 16 * MAX_CELLS:
        raise ParseError("the Tiled map has too many layers of ice and stones: hide those that you do not need")
    # Ice and stones in a group with a board are for that group alone.
    shared = [each for each in overlays if each.group not in groups_with_boards]
    return [
        _piece(board, shared + [each for each in overlays if each.group == board.group[: len(each.group)]])
        for board in boards
    ]


def _piece(board: _Layer, overlays: list[_Layer]) -> Piece:
    if any(each.tiles.shape != board.tiles.shape for each in overlays):
        raise ParseError("the Tiled map's ice and stones have another size than its board")
    labels = np.where(board.tiles > 0, board.tiles.astype(str), ".")
    mechanics: dict[str, list[list[int]]] = {}
    for each in overlays:
        mechanics.setdefault(each.name.lower(), []).extend(np.argwhere(each.tiles).tolist())
    for row, col in mechanics.get("stones", ()):
        labels[row, col] = "#"
    keys = (("mechanics", json.dumps(mechanics), 1),) if mechanics else ()
    name = "" if re.fullmatch(r"Tile Layer \d+", board.name) else board.name
    return Piece([Row(1, row) for row in labels.tolist()], None, True, True, name, keys, True, int(board.tiles.max()))


def _from_xml(text: str) -> _Fields:
    if re.search("<!(ENTITY|ATTLIST)", text):
        raise ParseError("the text is XML that declares entities or attributes, which no Tiled map does")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise ParseError(f"the text is damaged XML: {error}") from None
    if root.tag != "map" or not ("orientation" in root.attrib or root.find(".//layer/data") is not None):
        raise ParseError(f"the text is XML, but no Tiled map: save the rows of {shown(root.tag)} as a table or as JSON")
    return _fields_of(root)


def _fields_of(element: ElementTree.Element) -> _Fields:
    if element.tag != "layer":
        parts = (_fields_of(each) for each in element if each.tag in ("layer", "group"))
        return {**element.attrib, "layers": parts}
    layer: _Fields = {**element.attrib, "type": "tilelayer"}
    if (data := element.find("data")) is None:
        return layer
    tiles = data.text or "" if "encoding" in data.attrib else [tile.get("gid", 0) for tile in data.findall("tile")]
    return {**layer, **data.attrib, "data": tiles}


def _from_json(text: str) -> _Fields | None:
    if '"layers"' not in text or not re.search('"(tilelayer|tiledversion)"', text):
        return None
    try:
        root = json.loads(text)
        return root if isinstance(root, dict) and "layers" in root else None
    except (ValueError, RecursionError):
        return None  # the parser of lists says what is wrong


def _tile_layers(group: _Fields, path: tuple[int, ...], shows: bool) -> Iterator[tuple[tuple[int, ...], _Fields, bool]]:
    """Each with the way to its group, and whether it is visible."""
    if len(path) > MAX_NESTING:
        raise ParseError(f"the Tiled map's groups are nested too deeply: the limit is {MAX_NESTING}")
    layers = group.get("layers")
    for place, layer in enumerate(layers if isinstance(layers, list | Iterator) else ()):
        if isinstance(layer, dict):
            visible = shows and layer.get("visible") not in (False, "0")
            is_tiles = layer.get("type") == "tilelayer"
            yield from [(path, layer, visible)] if is_tiles else _tile_layers(layer, (*path, place), visible)


def _number(name: str, value: object, lowest: int, highest: int) -> int:
    digits = str(value).strip().removesuffix(".0")
    if not (digits.isdecimal() and len(digits) <= 10 and lowest <= int(digits) <= highest):
        raise ParseError(f"{name} is {shown(value)}, but must be a whole number from {lowest} to {highest}")
    return int(digits)


def _side(name: str, value: object) -> int:
    return _number(f"its {name}", value, 1, _core.MAX_TEXT_SIDE)


def _tiles(layer: _Fields, rows: int, cols: int) -> list[int]:
    data, encoding = layer.get("data"), layer.get("encoding", "csv")
    if encoding == "base64" and isinstance(data, str):
        packed = base64.b64decode("".join(data.split()), validate=True)
        unpacked = _unpacked(packed, layer.get("compression"), 4 * rows * cols)
        if len(unpacked) != 4 * rows * cols:
            amount = "more" if len(unpacked) > 4 * rows * cols else "fewer"
            raise ParseError(f"its size is {rows} x {cols}, but its data has {amount} tiles")
        return [*struct.unpack(f"<{rows * cols}I", unpacked)]
    if encoding != "csv" or not isinstance(data, str | list):
        raise ParseError(f"it has no data as CSV, XML or Base64; its encoding is {shown(encoding)}")
    numbers = data.strip().removesuffix(",").split(",") if isinstance(data, str) else data
    if len(numbers) != rows * cols:
        raise ParseError(f"its size is {rows} x {cols}, but its data has {len(numbers)} tiles")
    return [_number("a tile", number, 0, 2**32 - 1) for number in numbers]


def _unpacked(data: bytes, method: object, size: int) -> bytes:
    """Stops one byte past `size`."""
    if not method:
        return data
    if method not in ("zlib", "gzip", "zstd"):
        raise ParseError(f"its compression is {shown(method)}, but must be zlib, gzip or zstd")
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    either_header = 32 + zlib.MAX_WBITS
    unpacker = zstd.ZstdDecompressor() if method == "zstd" else zlib.decompressobj(either_header)
    try:
        unpacked = unpacker.decompress(data, size + 1)
    except (zlib.error, zstd.ZstdError) as error:
        raise ParseError(f"its {method} data is damaged: {error}") from None
    if len(unpacked) <= size and not unpacker.eof:
        raise ParseError(f"its {method} data is cut short")
    return unpacked
