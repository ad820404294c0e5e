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
from typing import Any, TypeAlias
from xml.etree import ElementTree

from gridpuzzle import _core
from gridpuzzle._arguments import shown
from gridpuzzle._errors import ParseError
from gridpuzzle._reading.pieces import Piece, Row

MAX_CELLS = _core.MAX_TEXT_SIDE**2
# The four bits above these flip and turn a tile's picture.
_TILE_BITS = 0x0FFFFFFF

# A map or a layer as JSON has it.
_Fields: TypeAlias = dict[str, Any]


def layers_of(text: str) -> list[Piece]:
    """A grid for each tile layer, in the order of the file; none if the text is no map. Other XML is refused."""
    tiled_map = _from_xml(text) if _core.is_xml(text) else _from_json(text)
    if tiled_map is None:
        return []
    if tiled_map.get("infinite") in (True, "1"):
        raise ParseError("the Tiled map is infinite, but a board has a size: untick Infinite in the map's properties")
    if (orientation := tiled_map.get("orientation")) in ("hexagonal", "staggered"):
        raise ParseError(f"the Tiled map is {orientation}, but a board is orthogonal or isometric")
    if not tiled_map["layers"]:
        raise ParseError("the Tiled map has no tile layer")

    pieces, cells = [], 0
    for number, layer in enumerate(tiled_map["layers"], 1):
        try:
            rows, cols = (_side(name, layer.get(name, tiled_map.get(name))) for name in ("height", "width"))
            if (cells := cells + rows * cols) > MAX_CELLS:
                raise ParseError(f"the layers have too many cells: the limit is {MAX_CELLS} in all")
            labels = [str(tile & _TILE_BITS or ".") for tile in _tiles(layer, rows, cols)]
        except ValueError as error:
            raise ParseError(f"layer {number} of the Tiled map: {error}") from None
        pieces.append(Piece([Row(1, labels[start : start + cols]) for start in range(0, len(labels), cols)]))
    return pieces


def _from_xml(text: str) -> _Fields:
    if re.search("<!(ENTITY|ATTLIST)", text):
        raise ParseError("the text is XML that declares entities or attributes, which no Tiled map does")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise ParseError(f"the text is damaged XML: {error}") from None
    if root.tag != "map" or not ("orientation" in root.attrib or root.find(".//layer/data") is not None):
        raise ParseError(f"the text is XML, but no Tiled map: save the rows of {shown(root.tag)} as a table or as JSON")
    layers: list[_Fields] = []
    for layer in root.iter("layer"):
        data = layer.find("data")
        if data is None:
            layers.append({**layer.attrib})
        elif "encoding" in data.attrib:
            layers.append({**layer.attrib, **data.attrib, "data": data.text or ""})
        else:
            layers.append({**layer.attrib, "data": [tile.get("gid", 0) for tile in data.findall("tile")]})
    return {**root.attrib, "layers": layers}


def _from_json(text: str) -> _Fields | None:
    if '"layers"' not in text or not re.search('"(tilelayer|tiledversion)"', text):
        return None
    try:
        root = json.loads(text)
        return {**root, "layers": [*_tile_layers(root)]} if isinstance(root, dict) and "layers" in root else None
    except (ValueError, RecursionError):
        return None  # the parser of lists says what is wrong


def _tile_layers(group: _Fields) -> Iterator[_Fields]:
    layers = group.get("layers")
    for layer in layers if isinstance(layers, list) else ():
        if isinstance(layer, dict):
            yield from [layer] if layer.get("type") == "tilelayer" else _tile_layers(layer)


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
