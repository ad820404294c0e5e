"""The seeds and pickles of earlier releases hold."""

import copy
import dataclasses
import json
import pickle

import pytest

import released
from gridpuzzle import onet
from support import clears

SUCCESSORS = {"Variant": "Board", "Difficulty": "Rating", "SteeredPuzzle": "Puzzle"}


def recorded(release, name):
    return json.loads((released.FIXTURES / f"python-{release}-{name}.json").read_text())


def unpickled(release, protocol):
    return pickle.loads((released.FIXTURES / f"python-{release}-protocol-{protocol}.pickle").read_bytes())


def as_released(now, then):
    """Leaves out the members that a value has gained since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_released(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [*map(as_released, now, then)]
    return now


@pytest.mark.parametrize("name", released.SEEDED)
def test_golden_results_of_a_seed(name):
    then = recorded("0.1.0", "seeded")[name]
    assert as_released(released.plain(released.SEEDED[name]()), then) == then


@pytest.mark.parametrize("protocol", [0, 2, 5])
def test_a_pickle_of_every_class_opens_as_it_was(protocol):
    values = unpickled("0.1.0", protocol)
    then = list(recorded("0.1.0", "pickled").values())
    assert as_released(released.plain(values), then) == then
    for value in values:
        assert isinstance(value, Exception) or pickle.loads(pickle.dumps(value)) == copy.copy(value) == value


def as_version_3(save):
    """The format has gained two lines, which changes the checksum too: FNV-1a of the lines above it."""
    lines = save.replace("game 2", "game 3", 1).replace("\nclock ", "\npoints_added 0\ngiven_up no\nclock ")
    lines, checksum = lines[: lines.rindex("checksum")], 2_166_136_261
    for byte in lines.encode():
        checksum = (checksum ^ byte) * 16_777_619 % 2**32
    return f"{lines}checksum {checksum:08x}"


def as_renamed(then):
    """What 0.2.0 recorded, in today's names."""
    if isinstance(then, list):
        return [*map(as_renamed, then)]
    if not isinstance(then, dict):
        return then
    now = {name: as_renamed(held) for name, held in then.items()}
    if "difficulty" in now:
        now["rating"] = now.pop("difficulty")
    if now.get("save", "").startswith("gridpuzzle onet game 2"):
        now["save"] = as_version_3(now["save"])
    return now | {"class": SUCCESSORS.get(now["class"], now["class"])}


@pytest.mark.parametrize("name", released.SEEDED_SINCE_0_2)
def test_golden_results_of_a_seed_with_mechanics_and_steering(name):
    then = as_renamed(recorded("0.2.0", "seeded")[name])
    assert as_released(released.plain(released.SEEDED_SINCE_0_2[name]()), then) == then


@pytest.mark.parametrize("name", released.RATED)
def test_one_rating_has_the_figures_that_took_two_calls(name):
    assert released.plain(onet.rate(released.RATED[name](), 40, seed=6)) == recorded("0.2.0", "rated")[name]


@pytest.mark.parametrize("protocol", [0, 4])
def test_a_pickle_of_every_class_of_0_2_opens_whole(protocol):
    values = unpickled("0.2.0", protocol)
    then = {name: as_renamed(held) for name, held in recorded("0.2.0", "pickled").items()}
    # 0.2.0 showed its default rules here, and dropped those of the board.
    settings = then["settings of a board, without rules"]
    settings["rules"] = settings["board"]["rules"]
    then["errors"] = [error.replace("ReadingNote", "UserWarning") for error in then["errors"]]
    assert values.keys() == then.keys()
    for name, value in values.items():
        assert as_released(released.plain(value), then[name]) == then[name], name
        again = pickle.dumps(value)
        assert released.plain(pickle.loads(again)) == released.plain(value), name
        assert b"_old_pickles" not in again


def test_old_pickles_play_on():
    values = unpickled("0.2.0", 4)
    board, game = values["labelled board after a fall"], values["labelled game"]
    game.restart()
    assert game.board.to_labels() == board.to_labels()
    assert values["settings of a board, without rules"] == onet.Settings(board=board)
    assert onet.Game(values["settings of a board, with rules"]).board.rules.gravity == "up"
    assert onet.Game(dataclasses.replace(values["settings of a level"], board=board)).board == board
    board.play((2, 0), (2, 1))
    assert board.to_labels()[2] == ["spring", "fig", "rock"]
    assert clears(values["steered puzzle"].board, values["steered puzzle"].solution)


def test_an_old_rating_gains_what_follows_from_it():
    state = {"clear_share": 0.7, "mean_moves": 2.5, "playouts": 10}
    rating = onet.Rating.__new__(onet.Rating)
    rating.__setstate__(state)
    assert rating == onet.Rating(**state, effort=0, risk=0.3)
    assert unpickled("0.2.0", 4)["difficulty"] == onet.Rating(1, 0, 0, effort=26.08, risk=0)


@pytest.mark.parametrize("name", SUCCESSORS)
def test_the_old_names_serve_only_pickles(name):
    assert name not in {*onet.__all__, *dir(onet)}
    with pytest.raises(TypeError, match=f"has no {name}: use {SUCCESSORS[name]}"):
        getattr(onet, name)([[1, 1]])
    assert not hasattr(onet, "difficulty")
