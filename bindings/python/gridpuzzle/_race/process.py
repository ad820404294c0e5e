"""Runs one command on one deal, so that nothing it does can stall the race."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from typing import IO, NamedTuple

MAX_ANSWER_BYTES = 1 << 20
_KEPT_ERROR_BYTES = 4096
_POLL_SECONDS = 0.05


class Run(NamedTuple):
    """`status` is None if the command had to be ended. `errors` is the end of its standard error."""

    status: int | None
    seconds: float
    answer: bytes
    errors: bytes


def run(command: list[str], question: str, seconds: float) -> Run:
    """Ends the command, and all that it started, at the time limit or once its answer is too long."""
    answer, errors, over = bytearray(), bytearray(), threading.Event()
    exits: list[tuple[int, float]] = []

    def read_answer(pipe: IO[bytes]) -> None:
        with pipe:
            while len(answer) <= MAX_ANSWER_BYTES and (more := pipe.read(1 << 16)):
                answer.extend(more)
            if len(answer) > MAX_ANSWER_BYTES:
                over.set()

    def read_errors(pipe: IO[bytes]) -> None:
        with pipe:
            while more := pipe.read(1 << 16):
                errors[:] = (errors + more)[-_KEPT_ERROR_BYTES:]

    def wait(process: subprocess.Popen[bytes]) -> None:
        """With a timeout, `wait` would poll, and be up to 50 ms late."""
        exits.append((process.wait(), time.perf_counter() - start))
        over.set()

    # A file, since writing to a pipe would wait for a solver that never reads.
    with tempfile.TemporaryFile() as given:
        given.write(question.encode())
        given.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(
            command, 0, stdin=given, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
        )
    try:
        threads = [
            threading.Thread(target=wait, args=[process], daemon=True),
            threading.Thread(target=read_answer, args=[process.stdout], daemon=True),
            threading.Thread(target=read_errors, args=[process.stderr], daemon=True),
        ]
        for thread in threads:
            thread.start()
        while not over.is_set() and (left := start + seconds - time.perf_counter()) > 0:
            over.wait(min(left, _POLL_SECONDS))
        status, taken = exits[0] if exits else (None, time.perf_counter() - start)
    finally:
        _end(process)
    for thread in threads:
        thread.join(1)  # a child that has left the process group may keep a pipe open
    return Run(status, taken, bytes(answer), bytes(errors))


def _end(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
