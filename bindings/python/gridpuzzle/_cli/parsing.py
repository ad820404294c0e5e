"""What the commands' options have in common."""

import argparse
from collections.abc import Callable
from typing import Any, NoReturn, TypeAlias

from gridpuzzle._cli.details import details
from gridpuzzle._errors import Error

Options: TypeAlias = argparse.Namespace
# A command returns its exit status, or None for 0.
Run: TypeAlias = Callable[[Options], int | None]
Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line. It takes no abbreviations, which a later option could make ambiguous."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False, **settings)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """argparse would hand unknown flags up to the top parser, whose help does not list this command's."""
        options, unknown = super().parse_known_args(args, namespace)
        if unknown:
            self.error(f"unrecognized arguments: {' '.join(unknown)}")
        return options, unknown

    def error(self, message: str) -> NoReturn:
        raise Error(f"{message}; see {self.prog} --help")

    def add_number(self, flag: str, purpose: str, default: int | None = None) -> None:
        suffix = "" if default is None else f" (default: {default})"
        self.add_argument(flag, type=int, metavar="N", default=default, help=purpose + suffix)

    def add_seed(self) -> None:
        purpose = "from 0 to 2^64 - 1; the same seed gives the same result"
        self.add_number("--seed", f"{purpose} (default: a fresh one, shown on standard error)")

    def add_json(self) -> None:
        self.add_argument("--json", action="store_true", help="print JSON, with rows and columns from 0")

    def add_timeout(self) -> None:
        self.add_argument("--timeout", type=float, metavar="SECONDS", help="stop after this long (default: no limit)")

    def add_file(self, content: str) -> None:
        self.add_argument("file", metavar="FILE", help=f"{content} as text, CSV or JSON; - for standard input")


def examples(*commands: str) -> str:
    return "examples:\n" + "\n".join(f"  gridpuzzle {command}" for command in commands)


def add_puzzle(puzzles: Commands, name: str, summary: str, *usage: str) -> Commands:
    parser = puzzles.add_parser(name, help=summary, description=_sentence(summary), epilog=examples(*usage))
    return parser.add_subparsers(title="commands", required=True)


def add_command(commands: Commands, name: str, run: Run, summary: str, *usage: str) -> Parser:
    parser = commands.add_parser(name, help=summary, description=_sentence(summary))
    parser.epilog = details(" ".join(parser.prog.split()[-2:])) + examples(*usage)
    parser.set_defaults(run=run)
    return parser


def _sentence(summary: str) -> str:
    return f"{summary[0].upper()}{summary[1:]}."
