"""The seeds and pickles of earlier releases hold."""

import copy
import json
import pickle

import pytest

import released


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
