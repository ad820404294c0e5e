"""`--help` is the reference for the command line: it must explain every flag, JSON key and exit status."""

import argparse
import json
import re

import pytest

from gridpuzzle._cli import _parser

CROSSED = "A B\nB A"
FROZEN = '{"board": [[1, 1], [2, 2]], "mechanics": {"ice": [[1, 0]]}, "kind_labels": {"1": "fig"}}'
WITH_JSON = [
    ("onet generate", "--ice 2,2", ""),
    ("onet solve", "-", CROSSED),
    ("onet solve", "-", FROZEN),
    ("onet draw", "-", FROZEN),
    ("onet rate", "-", FROZEN),
    ("onet check", "-", CROSSED),
    ("onet survey", "--deals 2 --rows 2 --cols 4", ""),
    ("onet survey", "--seed 1 --show 0", ""),
    ("onet race", "--file - --solver false --timeout 60", CROSSED),
    ("memory simulate", "--games 1", ""),
    ("coins flip", "- --key 1,1", "HT TT"),
    ("coins find", "-", "HT TT"),
]


def commands_of(parser):
    below = [each for action in parser._actions if action.nargs == argparse.PARSER for each in action.choices.values()]
    return [command for each in below for command in commands_of(each)] or [parser]


COMMANDS = {parser.prog.removeprefix("gridpuzzle "): parser for parser in commands_of(_parser())}


def keys_of(printed):
    """Also those of the objects in its lists."""
    rows = [row for value in printed.values() if isinstance(value, list) for row in value if isinstance(row, dict)]
    return set(printed).union(*rows)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_explains_each_flag_and_its_exit_status(command, name):
    assert [action.dest for action in COMMANDS[name]._actions if not action.help] == []
    assert re.search(r"Exit status: 0.*; 2 .*; 130 .*; 141 ", " ".join(command(name, "--help").out.split()))


def test_every_command_with_json_is_tried_here():
    have_json = {name for name, parser in COMMANDS.items() if parser.get_default("json") is False}
    assert have_json == {name for name, _, _ in WITH_JSON}


@pytest.mark.parametrize(("name", "flags", "stdin"), WITH_JSON)
def test_a_command_lists_the_keys_of_its_json(command, name, flags, stdin):
    listed = command(name, "--help").out.split("Keys of --json:")[1].split("\n\n")[0]
    printed = json.loads(command(f"{name} {flags} --json", stdin=stdin).out)
    assert keys_of(printed) - set(re.findall(r"\w+", listed)) == set()


def test_the_help_of_pack_lists_the_keys_of_a_pack(command, tmp_path):
    command("onet pack --layouts - --ice 1,1 --out pack.json --seed 1", stdin="XXXX\nXXXX\nXXXX")
    written = json.loads((tmp_path / "pack.json").read_text())
    assert keys_of(written) - set(re.findall(r"\w+", command("onet pack --help").out)) == set()
