"""The package works outside the checkout: from a wheel, from a git URL, and with the oldest libraries allowed."""

import json
import os
import re
import shutil
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

import gridpuzzle as gp
from support import ROOT, run

pytestmark = pytest.mark.packaging

SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PROJECT = SETTINGS["project"]
EXTRAS = PROJECT["optional-dependencies"]
# The oldest libraries have no wheels for later Pythons.
ON_OLDEST_PYTHON = PROJECT["requires-python"] == ">={}.{}".format(*sys.version_info)
# The tests that lean on a library, by words in their names or their files' names.
LIBRARY_TESTS = "(array or pdf or dask or encoding or plot or progress or released or gymnasium) and not packaging"
# NumPy 1 cannot read the arrays that NumPy 2 pickled with protocol 5.
NEEDS_NUMPY_2 = "tests/python/test_released.py::test_a_pickle_of_every_class_opens_as_it_was[5]"


def oldest_versions(*groups):
    """The lower bound of each requirement that applies here. One without a bound is a fault."""
    oldest = {}
    for requirement in (Requirement(line) for group in groups for line in group):
        (bound,) = (specifier.version for specifier in requirement.specifier if specifier.operator == ">=")
        if not requirement.marker or requirement.marker.evaluate():
            oldest[requirement.name] = Version(bound)
    return oldest


OLDEST_TO_BUILD = oldest_versions(SETTINGS["build-system"]["requires"])
OLDEST_TO_RUN = oldest_versions(PROJECT["dependencies"], *EXTRAS.values())


def committed_copy(folder):
    """A repository of the checkout's files as they are now, committed or not."""
    names = run(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT).split("\0")
    for name in filter(lambda name: (ROOT / name).is_file(), names):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Copy"]):
        run(["git", *arguments], cwd=folder)
    return folder


def install(requirements, folder, **variables):
    """Into a new environment that has nothing else. Returns its folder of programs."""
    venv.create(folder, symlinks=os.name != "nt")
    programs = Path(sysconfig.get_path("scripts", "venv", {"base": folder}))
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run([*pip, "install", "--no-compile", *requirements], env=os.environ | variables)
    return programs


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    wheels = list(ROOT.glob("build/wheel/dist/*.whl"))
    assert len(wheels) == 1, "./dev test python builds the sdist, and from it the wheel that this test installs"
    return install(wheels, tmp_path_factory.mktemp("venv"))


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    """Built with the oldest tools, and installed with the oldest libraries, those of the extras too."""
    source = committed_copy(tmp_path_factory.mktemp("source"))
    pins = tmp_path_factory.mktemp("pins") / "pins.txt"
    oldest = OLDEST_TO_BUILD | OLDEST_TO_RUN if ON_OLDEST_PYTHON else {}
    pins.write_text("".join(f"{name}=={version}\n" for name, version in oldest.items()))
    return install(
        [f"git+{source.as_uri()}", *(line for extra in EXTRAS.values() for line in extra)],
        tmp_path_factory.mktemp("venv"),
        PIP_CONSTRAINT=str(pins),
        PIP_BUILD_CONSTRAINT=str(pins),
        SKBUILD_CMAKE_DEFINE="CMAKE_CXX_FLAGS_RELEASE=-O0",  # less than half the time
    )


@pytest.mark.parametrize("way", ["from_wheel", "from_git"])
def test_a_new_environment_gets_a_working_package(request, way, tmp_path):
    programs = request.getfixturevalue(way)

    def command(words, stdin=""):
        return run([programs / "gridpuzzle", *words.split()], input=stdin, cwd=tmp_path)

    assert command("onet solve -", command("onet generate --level hard")).startswith("solvable in 60 moves")
    assert command("memory play", "1 1\nq\n").endswith("Goodbye.\n")
    command("coins pdf --out .")
    command("memory pdf --deck - --out cards.pdf", "cat\ndog\n")
    assert sorted(os.listdir(tmp_path)) == ["Key.pdf", "Problem.pdf", "Solution.pdf", "cards.pdf"]

    script = """
import gridpuzzle, importlib.metadata, json
print(json.dumps([gridpuzzle.get_include(), gridpuzzle.__version__, importlib.metadata.version("gridpuzzle")]))
"""
    include, *versions = json.loads(run([programs / "python", "-c", script], cwd=tmp_path))
    include = Path(include)
    assert versions == [gp.__version__] * 2
    assert include.is_relative_to(programs.parent)
    assert headers_in(include) == headers_in(ROOT / "include")
    assert {"py.typed", "_core.pyi"} <= set(os.listdir(include.parent))


def headers_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.hpp")}


@pytest.mark.skipif(not ON_OLDEST_PYTHON, reason="needs the oldest Python that the package allows")
def test_the_oldest_versions_allowed_work(from_git):
    python = from_git / "python"
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": from_git.parent}))
    (built_by,) = packages.glob("gridpuzzle-*.dist-info/WHEEL")
    assert (
        Version(re.search(r"scikit-build-core (\S+)", built_by.read_text())[1]) == OLDEST_TO_BUILD["scikit-build-core"]
    )

    # The test tools come from this environment, which is searched last.
    (packages / "test_tools.pth").write_text(sysconfig.get_path("purelib"))
    script = "import importlib.metadata, sys; print(*map(importlib.metadata.version, sys.argv[1:]))"
    found = run([python, "-c", script, *OLDEST_TO_RUN]).split()
    assert dict(zip(OLDEST_TO_RUN, map(Version, found), strict=True)) == OLDEST_TO_RUN
    choice = ["-k", LIBRARY_TESTS, "--deselect", NEEDS_NUMPY_2]
    run([python, "-m", "pytest", "--tb=short", "-p", "no:cacheprovider", *choice], cwd=ROOT)


def test_the_conan_recipe_works_as_the_manual_says():
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    run([sys.executable, "-B", ROOT / "tests/docs/build_consumer.py", "Conan"], env=os.environ | {"PATH": path})


def test_the_javascript_package_and_the_changelog_name_this_version():
    assert json.loads((ROOT / "bindings/js/package.json").read_text("utf-8"))["version"] == gp.__version__
    assert re.search(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[1] == gp.__version__
