import io
import signal
from typing import NamedTuple

import pytest
from hypothesis import settings

from gridpuzzle._cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
# For a long search: ./dev test python is seeded, but `pytest --hypothesis-profile=fuzz` is not.
settings.register_profile("fuzz", deadline=None, database=None, max_examples=30_000)
settings.load_profile("seeded")

# A shell starts background jobs with Ctrl-C ignored, and both Python and the programs that it starts keep it so.
signal.signal(signal.SIGINT, signal.default_int_handler)


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Runs the command line in this process and in an empty folder. The first argument is split at its spaces."""
    monkeypatch.chdir(tmp_path)

    def run(words, *more, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main([*words.split(), *map(str, more)])
        except SystemExit as leaving:
            status = leaving.code
        return Result(status, *capsys.readouterr())

    return run
