"""Maps from the Tiled editor."""

import base64
import contextlib
import gzip
import io
import json
import struct
import sys
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridpuzzle as gp

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

FLIPPED = 0x80000000
TILES = [1, 2 | FLIPPED, 0, 0, 2, 1 | 0x70000000]
CELLS = [[1, 2, 0], [0, 2, 1]]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def packed(tiles, method=""):
    return base64.b64encode(PACKERS[method](struct.pack(f"<{len(tiles)}I", *tiles))).decode()


def tmx(*data, size='width="3" height="2"', more="", head=""):
    layers = "".join(f"<group><layer {size}>{each}</layer></group>" for each in data)
    tileset = '<tileset firstgid="1" source="missing.tsx"/>'
    return f'<?xml version="1.0" encoding="UTF-8"?>{head}<map orientation="orthogonal" {more}>{tileset}{layers}</map>'


def base64_data(text, method):
    return f'<data encoding="base64" compression="{method}">\n  {text}\n</data>'


def tiled_json(*layers, **more):
    tile_layers = [{"type": "tilelayer", "width": 3, "height": 2, **layer} for layer in layers]
    objects = {"type": "objectgroup", "objects": [{"polygon": [[0, 0], [1, 1]]}]}
    return json.dumps({"layers": [objects, {"type": "group", "layers": tile_layers}], **more})


CSV = f'<data encoding="csv">\n{",".join(map(str, TILES))}\n</data>'
MAPS = [
    tmx(CSV),
    tmx(CSV, head='<!DOCTYPE map SYSTEM "map.dtd">'),
    tmx("<data>" + "".join(f'<tile gid="{tile}"/>' if tile else "<tile/>" for tile in TILES) + "</data>"),
    *(tmx(base64_data(packed(TILES, method), method)) for method in PACKERS),
    tiled_json({"data": TILES}),
    tiled_json({"data": [*map(float, TILES)], "width": 3.0}),
    *(tiled_json({"data": packed(TILES, method), "encoding": "base64", "compression": method}) for method in PACKERS),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("text", MAPS, ids=range(len(MAPS)))
def test_every_encoding_of_a_layer_gives_its_tiles_whichever_way_they_face(text):
    assert gp.read_grid(text).cells.tolist() == gp.read_grid(text.encode("utf-16"), exact=True).cells.tolist() == CELLS
    assert gp.read_grid(text, wall=2).cells.tolist() == [[1, -1, 0], [0, -1, 1]]


@pytest.mark.parametrize(
    "text", [tmx(base64_data(packed([7] * 6), ""), CSV), tiled_json({"data": [7] * 6}, {"data": TILES})]
)
def test_each_tile_layer_is_a_grid(command, text):
    assert [grid.cells.tolist() for grid in gp.load_grids(io.StringIO(text))] == [[[7] * 3] * 2, CELLS]
    assert "--pick N" in command("onet draw -", stdin=text).err
    assert json.loads(command("onet draw --json --pick 2 -", stdin=text).out)["board"] == CELLS


def test_hidden_layers_are_skipped_and_several_visible_ones_need_a_pick(command):
    hidden = (
        tmx(CSV, CSV, CSV)
        .replace("<group>", '<group visible="0">', 1)
        .replace("<group><layer", '<layer visible="0"/><group><layer')
    )
    assert len(gp.load_grids(io.StringIO(hidden))) == 2
    assert gp.read_grid(tiled_json({"data": [7] * 6, "visible": False}, {"data": TILES})).cells.tolist() == CELLS
    two = tiled_json({"data": [7] * 6, "name": "grass"}, {"data": TILES, "name": "tiles"})
    for words in ("check -", "pack --out pack.json --layouts -"):
        assert "2 layers ('grass', 'tiles'): --pick N" in command(f"onet {words}", stdin=two).err


def test_any_id_is_a_kind():
    grid = gp.read_grid(tiled_json({"data": [40001, 7, 0, 0, 7, 40001 | FLIPPED]}))
    assert (grid.cells.tolist(), grid.labels) == (CELLS, ["", "40001", "7"])


def test_layers_of_ice_and_stones_are_mechanics(command):
    ice, stones = {"name": "Ice", "data": [0, 0, 0, 5, 0, 0]}, {"name": "stones", "data": [0, 6, 6, 0, 0, 0]}
    text = tiled_json(ice, {"name": "Cave", "data": [1] * 6}, stones, {**ice, "data": [5] * 6, "visible": False})
    mechanics = gp.onet.Mechanics(ice=[(1, 0)], stones=[(0, 1), (0, 2)])
    assert gp.onet.Board.parse(text) == gp.onet.Board([[1, -1, -1], [1, 1, 1]], mechanics=mechanics)
    assert command("onet pack --layouts - --out pack.json", stdin=text).status == 0
    [level] = gp.onet.load_pack("pack.json")
    assert (level.name, level.board.mechanics) == ("Cave", mechanics)
    with pytest.raises(gp.ParseError, match="is on no tile"):
        gp.onet.Board.parse(tiled_json(ice, {"data": TILES}))


def test_ice_in_a_group_with_a_board_is_for_that_group_alone():
    board, ice = {"type": "tilelayer", "data": [1, 1]}, {"type": "tilelayer", "name": "ice", "data": [1, 0]}
    for group, frozen in [([{"layers": [board], "visible": False}, ice], False), ([ice], True)]:
        text = json.dumps({"width": 2, "height": 1, "layers": [{"layers": group}, {"layers": [board]}]})
        assert bool(gp.onet.Board.parse(text).mechanics.ice) == frozen


REFUSALS = [
    ("is infinite", tmx(CSV, more='infinite="1"')),
    ("is infinite", tiled_json({"chunks": []}, infinite=True)),
    ("is hexagonal", tiled_json({"data": TILES}, orientation="hexagonal")),
    ("has no tile layer", tmx()),
    ("has no data", tmx("")),
    ("layer 2 of the Tiled map: its size is 2 x 3, but its data has 5", tiled_json({"data": TILES}, {"data": [1] * 5})),
    ("fewer tiles", tmx(base64_data(packed([1]), ""))),
    ("a tile is 1.5", tiled_json({"data": [1.5] * 6})),
    ("its width is '2000', but must be a whole number from 1 to 1024", tmx(CSV, size='width="2000" height="2"')),
    ("the limit is 1048576 in all", tiled_json({"data": TILES}, {"width": 1024, "height": 1024})),
    ("must be zlib, gzip or zstd", tmx(base64_data(packed(TILES), "lzma"))),
    ("zlib data is damaged", tmx(base64_data(packed(TILES), "zlib"))),
    ("zstd data is damaged", tmx(base64_data(packed(TILES), "zstd"))),
    ("gzip data is cut short", tmx(base64_data(packed(TILES, "gzip")[:-8], "gzip"))),
    ("base64", tmx(base64_data("???", ""))),
    ("damaged XML", tmx(CSV)[:-9]),
    ("declares entities", tmx(CSV, head='<!DOCTYPE map [<!ENTITY a "1">]>')),
    ("XML, but no Tiled map", "<map><row>[[1, 1]]</row></map>"),
    *(("more tiles", tmx(base64_data(packed([0] * 1000, method), method))) for method in PACKERS),
]


@pytest.mark.parametrize(("cause", "text"), REFUSALS, ids=[cause for cause, _ in REFUSALS])
def test_a_map_that_is_no_board_is_refused_with_its_cause(cause, text):
    with pytest.raises(gp.ParseError, match=cause):
        gp.read_grid(text)


@given(st.sampled_from(MAPS), st.data())
def test_a_damaged_map_is_read_or_refused(text, data):
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.sampled_from(["", "-", "9" * 30, "null", '"', "<", "[]", "{}", "é", "²"]))
    with contextlib.suppress(gp.ParseError):
        assert gp.read_grid(text[:start] + patch + text[start + data.draw(st.integers(0, 6)) :]).cells.size > 0
