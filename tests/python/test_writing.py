"""No file is lost: not without force, not as an input, and not to a failure or Ctrl-C."""

import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

import gridpuzzle as gp
from gridpuzzle import _writing
from gridpuzzle._writing import check_writable, write_all
from support import COMMAND

pytestmark = pytest.mark.skipif(os.name == "nt", reason="these are the links and modes of POSIX")

OLD = {"a": b"old a", "c": b"old c"}
NEW = {"a": b"new a", "b": b"new b", "c": b"new c"}
BOARD = "1 1\n2 2\n"
RACE = ["onet race --timeout 600 --out .", "--solver", "echo 0 0 1 1"]


def contents(folder="."):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.fixture(params=["hard links", "no hard links"])
def folder(request, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    if request.param == "no hard links":
        monkeypatch.setattr(Path, "hardlink_to", refuse)
    write_all(tmp_path, OLD, force=False)
    return tmp_path


def write_under_watch(folder, before_each_line):
    def trace(frame, event, _):
        if event == "line":
            before_each_line()
        return trace if frame.f_code.co_filename == _writing.__file__ else None

    # On a thread of its own, since a tracer that raises can leave a stale exception behind.
    with ThreadPoolExecutor(1, initializer=sys.settrace, initargs=[trace]) as thread:
        thread.submit(write_all, folder, NEW, force=True).result()


def test_a_file_is_whole_at_every_moment_of_its_replacement(folder):
    seen = set()
    write_under_watch(folder, lambda: seen.update((folder / name).read_bytes() for name in OLD))
    assert seen == {b"old a", b"new a", b"old c", b"new c"}
    assert contents(folder) == NEW


def finishes_before_ctrl_c(folder, line):
    def interrupt():
        if next(lines) == line:
            raise KeyboardInterrupt

    lines = count()
    with suppress(KeyboardInterrupt):
        write_under_watch(folder, interrupt)
    return next(lines) <= line


def test_ctrl_c_at_any_line_leaves_all_files_old_or_all_new(folder):
    for line in count():
        if finishes_before_ctrl_c(folder, line):
            break
        if (left := contents(folder)) != OLD:
            assert left.items() >= NEW.items()  # Ctrl-C in the last clean-up may leave a hidden spare
            for name in left:
                (folder / name).unlink()
            write_all(folder, OLD, force=False)
    assert line > 100


@pytest.mark.parametrize("failing", NEW)
def test_a_failure_leaves_the_files_as_they_were(folder, monkeypatch, failing):
    def replace_or_fail(path, target):
        if (path.suffix, target.name) == (".new", failing):
            raise OSError("the disk is full")
        return replace(path, target)

    replace = Path.replace
    monkeypatch.setattr(Path, "replace", replace_or_fail)
    (folder / "a").chmod(0o600)
    with pytest.raises(OSError, match=f"the disk is full: .*{failing}'"):
        write_all(folder, NEW, force=True)
    assert (contents(folder), stat.S_IMODE((folder / "a").stat().st_mode)) == (OLD, 0o600)


@pytest.mark.parametrize("mode", [0o600, 0o444, 0o775], ids=oct)
def test_a_replaced_file_keeps_its_mode(folder, mode):
    (folder / "a").chmod(mode)
    write_all(folder, NEW, force=True)
    assert (contents(folder), stat.S_IMODE((folder / "a").stat().st_mode)) == (NEW, mode)


@pytest.mark.parametrize("target", ["a", "missing"])
def test_force_writes_through_a_symbolic_link(folder, target):
    (links := folder / "links").mkdir()
    (links / "link").symlink_to(f"../{target}")
    with pytest.raises(FileExistsError):
        write_all(links, {"link": b"new"}, force=False)
    write_all(links, {"link": b"new"}, force=True)
    assert (os.readlink(links / "link"), (folder / target).read_bytes()) == (f"../{target}", b"new")


def test_two_names_of_one_file_are_refused(tmp_path):
    (tmp_path / "a").symlink_to("b")
    with pytest.raises(gp.Error, match="are the same file"):
        write_all(tmp_path, NEW, force=True)


def test_force_never_replaces_a_pipe_behind_a_link(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "a").symlink_to("pipe")
    with pytest.raises(gp.Error, match="no ordinary file"):
        write_all(tmp_path, NEW, force=True)
    assert (tmp_path / "pipe").is_fifo()


def test_a_name_may_be_as_long_as_the_file_system_allows(tmp_path):
    write_all(tmp_path, {"a" * 255: b"new"}, force=False)
    assert contents(tmp_path) == {"a" * 255: b"new"}


@pytest.mark.parametrize("force", [False, True])
@pytest.mark.parametrize("spelling", ["a", "sub/../a", "soft", "hard", "here/a"])
def test_an_input_is_known_under_any_name(tmp_path, spelling, force):
    (tmp_path / "a").touch()
    (tmp_path / "sub").mkdir()
    (tmp_path / "soft").symlink_to("a")
    (tmp_path / "hard").hardlink_to(tmp_path / "a")
    (tmp_path / "here").symlink_to(".")
    for output, given in [("a", spelling), (spelling, "a")]:
        with pytest.raises(gp.Error, match="is an input"):
            check_writable([tmp_path / output], force, [None, "missing", tmp_path / given])


def test_an_input_is_known_behind_a_folder_that_is_yet_to_be_made(tmp_path):
    (tmp_path / "a").touch()
    with pytest.raises(gp.Error, match="is an input"):
        check_writable([tmp_path / "new" / ".." / "a"], True, [tmp_path / "a"])


@pytest.mark.parametrize("force", [[], ["--force"]])
@pytest.mark.parametrize(
    ("words", "name", "text"),
    [
        ([*RACE, "--file", "file-1.txt"], "file-1.txt", BOARD),
        ([*RACE, "--file", "./results.csv"], "results.csv", BOARD),
        ([*RACE, "--solver", "sh summary.txt"], "summary.txt", "echo unknown"),
        (["coins pdf --out . --board Key.pdf"], "Key.pdf", "HT\nTT"),
        (["coins pdf --out . --count 2 --board Answers.pdf"], "Answers.pdf", "HT\nTT"),
        (["memory pdf --deck words.csv --out words.csv"], "words.csv", "cat\ndog"),
    ],
)
def test_no_command_replaces_its_own_input(command, words, name, text, force):
    Path(name).write_text(text)
    status, _, err = command(*words, *force)
    assert (status, contents()) == (2, {name: text.encode()})
    assert f"{name} is an input" in err


def test_a_file_on_standard_input_is_an_input(tmp_path):
    (board := tmp_path / "file-1.txt").write_text(BOARD)
    with board.open() as given:
        words = [*COMMAND, *RACE[0].split(), *RACE[1:], "--file", "-", "--force"]
        done = subprocess.run(words, stdin=given, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, board.read_text()) == (2, BOARD)
    assert "is an input" in done.stderr


def test_the_file_of_a_fault_needs_force_before_the_race_starts(command):
    Path("file-1.txt").write_text("mine")
    words = [*RACE, "--solver", "touch started", "--file", "-"]
    status, _, err = command(*words, stdin=BOARD)
    assert (status, contents()) == (2, {"file-1.txt": b"mine"})
    assert "file-1.txt exists already: add --force" in err
    assert command(*words, "--force", stdin=BOARD).status == 0
    assert Path("file-1.txt").read_text().endswith(BOARD)


def test_a_file_that_appears_during_a_race_is_kept_and_the_summary_is_printed(command):
    status, out, _ = command("onet race --timeout 600 --out . --file -", "--solver", "touch summary.txt", stdin=BOARD)
    assert (status, contents()) == (2, {"summary.txt": b""})
    assert "touch summary.txt: failed" in out
