"""A designer's way from a drawing to a pack, on which nothing is lost."""

import dataclasses
import json
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

import gridpuzzle as gp
from gridpuzzle import onet

SHEET = "Pond,,,\r\nX,O,O,X\r\nX,*,*,X\r\nX,X,X,X\r\n,,,\r\nThe gate,,,\r\nX,,,X\r\nX,*,X,X\r\n"


def test_a_spreadsheet_with_ice_becomes_a_checked_pack_in_two_commands(command):
    Path("drawing.csv").write_text(SHEET)
    assert command("onet pack --layouts drawing.csv --ice * --stone O --seed 1 --out pack.json").status == 0
    status, out, _ = command("onet check pack.json")
    assert (status, "Pond" in out) == (0, True)
    levels = {level.name: level.board for level in onet.load_pack("pack.json")}
    assert levels["Pond"].mechanics == onet.Mechanics(ice=[(1, 1), (1, 2)], stones=[(0, 1), (0, 2)])
    assert levels["The gate"].mechanics == onet.Mechanics(ice=[(1, 1)])
    assert (levels["Pond"].tiles_left, levels["The gate"].shape) == (10, (2, 4))


def test_a_survey_takes_a_drawing_and_a_pack_never_replaces_one(command):
    Path("drawing.csv").write_text(SHEET)
    words = "onet survey --layout drawing.csv --pick 1 --ice * --stone O --kinds 3 --seed 1 --json"
    words += " --gravity down --no-outside"
    found = json.loads(command(words, "--deals", 30).out)
    deals = [onet.Board.parse(command(words, "--show", number).out) for number in range(30)]
    assert all(deal.mechanics.ice == ((1, 1), (1, 2)) and deal.rules.gravity == "down" for deal in deals)
    assert 0 < found["unsolvable"] == sum(onet.solve(deal).verdict == "unsolvable" for deal in deals)
    assert "is an input" in command("onet pack --layouts drawing.csv --out ./drawing.csv --force").err


def test_marks_and_cells_add_up_and_a_mark_for_ice_needs_a_layout(command):
    dealt = json.loads(command("onet generate --layout - --ice 2 --ice 1,1 --json", stdin="1112\n1111").out)
    assert dealt["mechanics"]["ice"] == [[0, 0], [0, 3]]
    assert json.loads(command("onet draw - --stone o --json", stdin="ABoBA").out)["mechanics"]["stones"] == [[0, 2]]
    assert "it is for layouts" in command("onet solve - --ice I", stdin="ABIIBA").err
    assert "without a file it is no mark" in command("onet generate --ice I").err
    assert "is not a row and a column from 1" in command("onet solve - --ice 0,1", stdin="AA").err


@pytest.mark.parametrize(
    "text", ["Heart\nXX\nXX", "# Heart\nX X\nX X", "// Heart\n11\n11", '{"name": "Heart", "map": [[1, 1], [1, 1]]}']
)
def test_a_level_has_the_name_of_its_layout(command, text):
    assert command("onet pack --layouts - --out pack.json", stdin=text).status == 0
    assert [level.name for level in onet.load_pack("pack.json")] == ["Heart"]


def test_a_layout_keeps_its_rules_under_any_key(command):
    layout = {"map": ["XXXX", "XXXX"], "rules": {"gravity": "down"}, "mechanics": {"ice": [[0, 0], [0, 1]]}}
    dealt = json.loads(command("onet generate --layout - --json", stdin=json.dumps(layout)).out)
    assert (dealt["rules"]["gravity"], dealt["mechanics"]["ice"]) == ("down", [[0, 0], [0, 1]])
    assert command("onet generate --layout -", stdin='{"map": [[1, 1]], "rules": {"seconds": 60}}').status == 0


def test_labels_and_keys_of_your_own_survive_a_pack():
    own = {"music": "caf\xe9\n", "stars": [1, 2.5, None], "boss": None, "\x1b": {"rules": 2**70}}
    level = onet.PackLevel("Fruit", onet.Board.from_labels([["fig", "fig"], ["kiwi", "kiwi"]]), extra=own)
    text = onet.write_pack([level])
    assert json.loads(text)["levels"][0].items() >= own.items()
    [again] = onet.read_pack(text)
    assert (again, again.board.to_labels()) == (level, level.board.to_labels())
    assert onet.write_pack([again]) == text
    [dealt] = onet.read_pack(onet.write_pack(onet.make_pack(1, layouts=[again], kinds=2)))
    assert (dealt.name, dealt.extra) == ("Fruit", own)
    assert {label for row in dealt.board.to_labels() for label in row} == {"fig", "kiwi"}
    for wrong, cause in [({"effort": 1}, "'effort' is taken"), ({"x": float("nan")}, "are no JSON")]:
        with pytest.raises(gp.Error, match=cause):
            onet.write_pack([dataclasses.replace(level, extra=wrong)])


def test_the_contact_sheet_shows_the_risk_that_a_check_finds():
    pack = [onet.PackLevel("", onet.Board(cells)) for cells in ([[1, 1]], [[1, 2], [2, 1]])]
    captions = [text for text in ET.fromstring(onet.contact_sheet(pack)).itertext() if "risk" in text]
    assert captions == ["1 kind, risk 0%", "2 kinds, risk 100%"]
    assert [report.rating.risk for report in onet.check_pack(pack)] == [0, 1]
