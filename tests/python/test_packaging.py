"""The package works outside the checkout, whether it comes from a git URL or from a wheel built from the sdist."""

import json
import os
import shutil
import sys
import sysconfig
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import gridpuzzle as gp
from support import ROOT, run

pytestmark = pytest.mark.packaging

# These builds are about which files arrive. Without optimisation they take half the time.
UNOPTIMISED = os.environ | {"SKBUILD_CMAKE_DEFINE": "CMAKE_CXX_FLAGS_RELEASE=-O0"}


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


def install(requirement, folder):
    """Into a new environment that has only what the package itself asks for."""
    venv.create(folder, symlinks=os.name != "nt")
    programs = Path(sysconfig.get_path("scripts", "venv", {"base": folder}))
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run([*pip, "install", "--no-compile", requirement], env=UNOPTIMISED)
    return programs


def from_git(source, folder):
    return install(f"git+{source.as_uri()}", folder)


def from_sdist(source, folder):
    # By default, build makes the sdist and then the wheel from it.
    run([sys.executable, "-m", "build", "--no-isolation", "--outdir", folder / "dist", source], env=UNOPTIMISED)
    (wheel,) = (folder / "dist").glob("*.whl")
    return install(wheel, folder)


@pytest.fixture(scope="module")
def installs(tmp_path_factory):
    source = committed_copy(tmp_path_factory.mktemp("source"))
    with ThreadPoolExecutor(int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", "2"))) as pool:
        return {way: pool.submit(way, source, tmp_path_factory.mktemp("venv")) for way in (from_git, from_sdist)}


@pytest.mark.parametrize("way", [from_git, from_sdist])
def test_a_new_environment_gets_a_working_package(installs, way, tmp_path):
    programs = installs[way].result()

    def command(words, stdin=""):
        return run([programs / "gridpuzzle", *words.split()], input=stdin, cwd=tmp_path)

    assert command("onet solve -", command("onet generate --level hard")).startswith("solvable in 60 moves")
    assert command("memory play", "1 1\nq\n").endswith("Goodbye.\n")
    command("coins pdf --out .")
    assert sorted(os.listdir(tmp_path)) == ["Key.pdf", "Problem.pdf", "Solution.pdf"]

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
