"""The scripts behind ./dev and .ci/run report every failure, and keep to the bash of macOS."""

import os
import re
import shutil
import subprocess

import pytest

from support import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the scripts are for bash")


@pytest.fixture
def bash(tmp_path):
    """Runs bash in a folder that holds only the scripts, with room for two stages at a time."""
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    environment = os.environ | {"CMAKE_BUILD_PARALLEL_LEVEL": "2"}
    return lambda *words: subprocess.run(
        ["bash", *words], cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=120, check=False
    )


def results_in(table):
    return dict(re.findall(r"^(.*?) +(passed|FAILED) +\d+ s +\d+ s$", table, re.MULTILINE))


@pytest.mark.parametrize("failing", ["false", "exit 255", "kill -KILL $$"])
def test_a_failed_stage_fails_the_run_and_stops_no_other(bash, failing):
    done = bash("scripts/stages.sh", failing, "true", "expr 6 \\* 7")
    assert done.returncode == 1
    assert "42\n" in done.stdout
    assert results_in(done.stdout) == {failing: "FAILED", "true": "passed", "expr 6 \\* 7": "passed", "All": "FAILED"}


def test_stages_run_side_by_side(bash):
    done = bash("scripts/stages.sh", "until test -e flag; do sleep 0.1; done", "touch flag")
    assert done.returncode == 0
    assert set(results_in(done.stdout).values()) == {"passed"}


def test_an_attempt_stops_at_its_first_error_and_the_script_goes_on(bash):
    steps = "broken() { false; echo too far; }; attempt broken; attempt echo next; finish"
    done = bash("-c", f"source scripts/common.sh; {steps}")
    assert (done.returncode, done.stdout, done.stderr) == (1, "next\n", "==> these failed:\n    broken\n")


def test_no_script_needs_bash_4():
    newer = re.compile(
        r"\b(mapfile|readarray|coproc|globstar|wait -n)\b|\b(declare|local) -\w*[Aglnu]\b"
        r"|\$\{\w+(,|\^|@|\[-\d)|\[\[ -v |\|&|&>>|;;&"
    )
    for script in (ROOT / "dev", ROOT / ".ci/run", *ROOT.glob("scripts/**/*.sh")):
        assert not newer.search(script.read_text("utf-8")), script
