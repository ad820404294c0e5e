"""`help()` is the reference for Python: it must explain every public name, member, field and keyword."""

import dataclasses
import enum
import inspect
import re

import pytest

import gridpuzzle as gp
from gridpuzzle import coins, envs, memory, onet

MODULES = (gp, onet, memory, coins, envs)
PUBLIC = {f"{module.__name__}.{name}": getattr(module, name) for module in MODULES for name in module.__all__}
CLASSES = {name: kind for name, kind in PUBLIC.items() if inspect.isclass(kind)}


def written(value):
    """Its own docstring, but not the signature that a dataclass, a named tuple or pybind11 makes up for one."""
    return re.sub(r"\A\w+\(.*\)( -> .*)?$", "", value.__doc__ or "", flags=re.MULTILINE).strip()


def named_by(value):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", written(value)))))


def members_of(kind):
    """Those that the package defines, with inherited and native ones."""
    ours = [base for base in reversed(kind.__mro__) if base.__module__.startswith("gridpuzzle")]
    names = {name for base in ours for name in vars(base) if not name.startswith("_")}
    found = {name: getattr(kind, name) for name in names}
    return {name: held for name, held in found.items() if inspect.isroutine(held) or isinstance(held, property)}


def fields_of(kind):
    if issubclass(kind, enum.Enum):
        return set(kind.__members__)
    if dataclasses.is_dataclass(kind):
        return {field.name for field in dataclasses.fields(kind)}
    return {name for name in inspect.get_annotations(kind) if not name.startswith("_")}


def keywords_of(call):
    """The package's own docstring explains `seed` for all calls."""
    parameters = inspect.signature(call).parameters.values()
    return {each.name for each in parameters if each.kind is each.KEYWORD_ONLY} - {"seed"}


DESCRIBED = {name: value for name, value in PUBLIC.items() if inspect.isroutine(value)} | CLASSES
DESCRIBED |= {f"{owner}.{name}": held for owner, kind in CLASSES.items() for name, held in members_of(kind).items()}


def test_inherited_and_native_members_are_looked_at():
    assert {"gridpuzzle.onet.Board.play", "gridpuzzle.envs.OnetEnv.step"} <= DESCRIBED.keys()
    assert written(dataclasses.make_dataclass("Bare", ["field"])) == ""


def test_every_public_name_and_member_has_a_docstring():
    assert [name for name, value in DESCRIBED.items() if not written(value)] == []


def test_a_class_names_its_fields_and_an_enum_its_members():
    assert {name: missing for name, kind in CLASSES.items() if (missing := fields_of(kind) - named_by(kind))} == {}


def test_a_call_names_its_keywords():
    calls = {name: (kind.__init__, kind) for name, kind in CLASSES.items()}
    calls |= {name: (value, value) for name, value in DESCRIBED.items() if name not in CLASSES}
    in_python = {name: pair for name, pair in calls.items() if inspect.isfunction(pair[0]) or inspect.ismethod(pair[0])}
    missing = {name: keywords_of(call) - named_by(owner) for name, (call, owner) in in_python.items()}
    assert {name: keywords for name, keywords in missing.items() if keywords} == {}


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_a_module_names_its_functions_constants_and_aliases(module):
    assert {name for name in module.__all__ if not inspect.isclass(getattr(module, name))} - named_by(module) == set()
