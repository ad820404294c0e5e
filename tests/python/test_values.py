"""What holds for every public name: types, equality, copies and pickles."""

import copy
import dataclasses
import enum
import inspect
import pickle
import re
import sys

import pytest

import gridpuzzle as gp
from gridpuzzle import coins, memory, onet
from support import DATA, run
from values import all_values, first_values

PUBLIC = [(name, getattr(module, name)) for module in (gp, onet, memory, coins) for name in module.__all__]
CLASSES = [value for _, value in PUBLIC if inspect.isclass(value) and value.__module__.startswith("gridpuzzle")]
each_value = pytest.mark.parametrize("value", all_values(), ids=lambda value: type(value).__name__)


def test_the_samples_cover_every_class_and_differ():
    values = all_values()
    assert set(map(type, values)) == {kind for kind in CLASSES if not issubclass(kind, enum.Enum | Exception)}
    assert [values.index(value) for value in all_values()] == list(range(len(values)))


@each_value
def test_copies_and_pickles_are_equal(value):
    assert copy.copy(value) == copy.deepcopy(value) == value
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(value, protocol)) == value
    assert not re.search(rb"gridpuzzle[.\w]*\._", pickle.dumps(value))
    assert type(value).__name__ in repr(value)
    assert " at 0x" not in repr(value)


@pytest.mark.parametrize(
    "make",
    [
        lambda seed: onet.rate(onet.Board([[1, 1]]), 1, seed=seed),
        lambda seed: memory.simulate(1, seed=seed),
        lambda seed: coins.random_puzzle(2, 2, seed=seed),
    ],
)
def test_a_seed_is_the_last_field_of_a_result_and_is_not_compared(make):
    *figures, seed = dataclasses.astuple(value := make(5))
    without = type(value)(*figures)
    assert (seed, without.seed, dataclasses.replace(value).seed) == (5, None, 5)
    assert without == value


def test_pickles_of_the_first_release_still_open():
    assert pickle.loads((DATA / "saves" / "python-version-1.pickle").read_bytes()) == first_values()


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda value: value.copy()])
def test_a_copy_changes_alone(duplicate):
    for value, change in [
        (onet.Board([[1, 1]]), lambda board: board.play((0, 0), (0, 1))),
        (onet.Game(seed=1), lambda game: game.select((0, 0))),
        (memory.Game(seed=1), lambda game: game.flip((0, 0))),
    ]:
        twin = duplicate(value)
        change(twin)
        assert twin != value


class NamedGame(onet.Game):
    def __init__(self, name):
        super().__init__(seed=1)
        self.name = name


class NamedBoard(onet.Board):
    __slots__ = ("name",)

    def __init__(self, name):
        super().__init__([[1, 1]])
        self.name = name


def pickled(protocol):
    return lambda value: pickle.loads(pickle.dumps(value, protocol))


@pytest.mark.parametrize("kind", [NamedGame, NamedBoard])
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda value: value.copy(), pickled(0), pickled(5)])
def test_a_subclass_keeps_its_attributes(kind, duplicate):
    value = kind("first")
    value.added_later = [1]
    twin = duplicate(value)
    assert (type(twin), twin, twin.name, twin.added_later) == (kind, value, "first", [1])


class NamedPlayer(memory.Player):
    def __init__(self, name):
        super().__init__(memory.Game(seed=1).view, seed=1)
        self.name = name


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled(0), pickled(5)])
def test_a_subclass_of_a_player_keeps_its_attributes(duplicate):
    twin = duplicate(value := NamedPlayer("first"))
    assert (type(twin), twin, twin.name) == (NamedPlayer, value, "first")


def test_a_pickled_player_plays_on_like_the_original():
    game = memory.Game(trials=50, seed=1)
    player = memory.Player(game.view, 4, seed=1)
    while game.status is memory.Status.PLAYING:
        twin = pickle.loads(pickle.dumps(player))
        cell = player.choose(game.view)
        assert twin.choose(game.view) == cell
        player.observe(game.flip(cell))


def test_the_stubs_match_the_extension_module(tmp_path):
    run([sys.executable, "-m", "mypy.stubtest", "gridpuzzle._core"], cwd=tmp_path)
