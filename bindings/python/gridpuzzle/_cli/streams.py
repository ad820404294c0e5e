"""Standard input, results on standard output, and notes and progress on standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, TypeVar

from gridpuzzle._arguments import seed_or_fresh
from gridpuzzle._errors import Error, ParseError
from gridpuzzle._reading.reader import READS_APART
from gridpuzzle._reading.source import MAX_TEXT_BYTES, LimitFor, read_text
from gridpuzzle._values import Cell

T = TypeVar("T")


def standard_input() -> IO[bytes]:
    if sys.stdin is None:
        raise Error("standard input is closed")
    return sys.stdin.buffer


def typed_line(prompt: str) -> bytes:
    """The next line with its line break. At the end of the input it is empty, and the prompt's line is ended."""
    print(prompt, end="", flush=True)
    line = standard_input().readline(MAX_TEXT_BYTES + 1)
    if len(line) > MAX_TEXT_BYTES:
        raise Error(f"the typed line is too long: the limit is {MAX_TEXT_BYTES} bytes")
    if not line:
        print()
    return line


def name_of(file: str) -> str:
    return "standard input" if file == "-" else file


def read(name: str, parse: Callable[[str], T], encoding: str | None = None, limit_for: LimitFor | None = None) -> T:
    """Parses a file, or standard input for `-`."""
    source = standard_input() if name == "-" else name
    with naming(name):
        return parse(read_text(source, encoding, limit_for))


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Makes a refusal name the file, and the flags for the options."""
    try:
        yield
    except Error as error:
        cause = re.sub("`(exact|empty|wall|shape|encoding)`", r"--\1", str(error))
        raise ParseError(f"{name_of(name)}: {cause.replace(READS_APART, '--pick N chooses one')}") from None


def note(line: str) -> None:
    """A note that cannot be written is lost, and the job goes on."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(line, file=sys.stderr)


def print_json(**fields: object) -> None:
    print(json.dumps(fields))


def place(cell: Cell) -> str:
    return f"({cell[0] + 1}, {cell[1] + 1})"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@contextmanager
def seeded(seed: int | None) -> Iterator[int]:
    """Shows a fresh seed once the work is done or interrupted, so that a refusal stays the only line."""
    chosen, refused = seed_or_fresh(seed), False
    try:
        yield chosen
    except (Error, OSError):
        refused = True
        raise
    finally:
        if seed is None and not refused:
            note(f"seed: {chosen}")


@contextmanager
def progress(unit: str, total: int | None = None) -> Iterator[Callable[[int], object]]:
    """A bar that appears on a terminal after half a second. Without a total it shows the time alone."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda _count: None
        return
    from tqdm import tqdm  # slow to import, and of no use in a script

    layout = f"{unit}: {{elapsed}}" if total is None else None
    with tqdm(total=total, unit=f" {unit}", bar_format=layout, delay=0.5, miniters=0, leave=False) as bar:
        yield bar.update


@contextmanager
def ticking(activity: str) -> Iterator[Callable[[], bool]]:
    """A `stop` callback that never stops, but keeps a clock running on the terminal."""
    with progress(activity) as advance:

        def tick() -> bool:
            advance(0)
            return False

        yield tick
