"""The `gridpuzzle` command. docs/command-line.md is its manual."""

import io
import os
import sys
from collections.abc import Sequence
from typing import TextIO

import colorama

import gridpuzzle
from gridpuzzle._arguments import printable
from gridpuzzle._cli import coins, memory, onet
from gridpuzzle._cli.details import details
from gridpuzzle._cli.parsing import Parser, examples
from gridpuzzle._cli.streams import note

_BAD_INPUT = 2
# As a shell reports a program that a signal has ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit status."""
    colorama.just_fix_windows_console()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file or a pipe gets UTF-8 whatever the locale, and a terminal what it can show.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    try:
        return _run(arguments)
    finally:
        _drop_unwritten(sys.stdout)
        _drop_unwritten(sys.stderr)


def _run(arguments: Sequence[str] | None) -> int:
    try:
        try:
            options = _parser().parse_args(arguments)
            return options.run(options) or 0
        finally:
            print(end="", flush=True)
    except BrokenPipeError:
        return _PIPE_CLOSED
    except KeyboardInterrupt:
        note("")
        return _INTERRUPTED
    except gridpuzzle.Error as error:
        return _refuse(str(error))
    except OSError as error:
        if error.filename is not None:
            return _refuse(f"{error.filename}: {error.strerror}")
        return _refuse(error.strerror or str(error))
    except MemoryError:
        return _refuse("there is not enough memory")


def _parser() -> Parser:
    parser = Parser(
        prog="gridpuzzle",
        description="Onet, a memory game and the coin-flip chessboard.",
        epilog=details("")
        + examples("onet generate --level hard | gridpuzzle onet solve -", "memory play", "coins pdf --out puzzle"),
    )
    parser.add_argument("--version", action="version", version=f"gridpuzzle {gridpuzzle.__version__}")
    puzzles = parser.add_subparsers(title="puzzles", required=True)
    for puzzle in (onet, memory, coins):
        puzzle.add_commands(puzzles)
    return parser


def _refuse(cause: str) -> int:
    note(f"gridpuzzle: {printable(cause)}")
    return _BAD_INPUT


def _drop_unwritten(stream: TextIO | None) -> None:
    """Python would try to write it once more at exit, and that failure would change the exit status."""
    if stream not in (sys.__stdout__, sys.__stderr__) or stream is None:
        return
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
