"""Runs the examples, the benchmark, and the Python and command-line sessions in the manual."""

import doctest
import json
import os
import re
import sys
from pathlib import Path

import pytest

from support import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    """Each fenced block of that language, with the number of lines before it."""
    text = page.read_text("utf-8")
    found = re.finditer(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    return [(block[1], text.count("\n", 0, block.start(1))) for block in found]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name)
def test_python_sessions_print_what_the_page_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    names = {}
    for session, line in blocks(page, "pycon"):
        test = doctest.DocTestParser().get_doctest(session, names, page.name, str(page), line)
        failed, attempted = runner.run(test, clear_globs=False)
        assert failed == 0 < attempted
        names = test.globs


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name)
def test_shell_sessions_print_what_the_page_shows(page, tmp_path):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    sessions = "".join(session for session, _ in blocks(page, "console"))
    steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", sessions, re.MULTILINE)
    assert steps
    for folder in ("examples", "tests"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    for line, shown in steps:
        printed = run(["bash", "-o", "pipefail", "-c", line], cwd=tmp_path, env=environment)
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(shown, printed, flags), f"{line}\n{printed}"


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors_of(target), f"{name}#{anchor}"


@pytest.mark.parametrize(
    ("script", "ending"),
    [
        ("onet_bot.py", r"The bot won with \d+ points and 12.0 seconds left"),
        ("memory_player.py", r"The player (won|lost) after \d+ moves"),
        ("coins_round.py", r"(?s)under square (\d+)\..*names square \1\."),
    ],
)
def test_the_examples_run(script, ending):
    assert re.search(ending, run([sys.executable, ROOT / "examples" / script]))


def test_the_plot_is_drawn(tmp_path):
    run([sys.executable, ROOT / "examples" / "memory_win_rates.py", tmp_path / "plot.png", "--games", 20])
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_the_agent_learns(tmp_path):
    printed = run([sys.executable, ROOT / "examples" / "memory_learner.py", tmp_path / "curve.png"])
    at_random, learnt, best = map(float, re.findall(r"\d\.\d\b", printed.splitlines()[0]))
    assert at_random + 0.9 * (best - at_random) < learnt < best + 0.05
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_the_benchmark_of_the_environments_saves_its_table(tmp_path):
    run([sys.executable, ROOT / "benchmarks" / "envs_benchmark.py", "--quick", "--json", tmp_path / "table.json"])
    _, baseline, *ours = json.loads((tmp_path / "table.json").read_text())
    assert "POPGym" in baseline[0]
    assert {row[0].split(",")[0] for row in ours} == {"Onet", "Memory", "Coins"}


def test_the_benchmark_agrees_with_its_baseline_and_saves_its_figures(tmp_path):
    run([sys.executable, ROOT / "benchmarks" / "python_benchmark.py", "--quick", "--json", tmp_path / "figures.json"])
    figures = json.loads((tmp_path / "figures.json").read_text())["figures"]
    assert [figure["name"] for figure in figures] == ["link test", "move list", "survey on two threads"]
