"""What the commands that write PDFs have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from gridpuzzle._cli.parsing import Parser
from gridpuzzle._errors import Error
from gridpuzzle._pdf.paper import Paper


def add_printing(parser: Parser, out: str = "DIR") -> None:
    """`--out`, which is a DIR or a FILE, `--paper` and `--force`."""
    parser.add_argument("--out", required=True, metavar=out, help="where to write; a missing folder is created")
    papers = [*map(str, Paper)]
    parser.add_argument(
        "--paper", type=str.lower, choices=papers, default="a4", help="the page size (default: %(default)s)"
    )
    parser.add_argument("--force", action="store_true", help="replace files that exist")


@contextmanager
def advising_force() -> Iterator[None]:
    """Turns a FileExistsError into a refusal that names the flag."""
    try:
        yield
    except FileExistsError as error:
        raise Error(f"{error.filename} exists already: add --force to replace it") from None
