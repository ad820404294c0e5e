"""Writes several files: all of them, or none. A file that is replaced is never missing or half written."""

import errno
import os
import secrets
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from gridpuzzle._arguments import printable
from gridpuzzle._errors import Error


def write_all(directory: Path, files: dict[str, bytes], force: bool) -> list[Path]:
    """`write_files` for names in one directory."""
    return write_files({directory / name: content for name, content in files.items()}, force)


def check_writable(paths: Iterable[Path], force: bool, inputs: Iterable[str | Path | None] = ()) -> None:
    """Refuses what `write_files` would, so that long work need not come first.

    Not even `force` lets a path lead to one of the `inputs`, where `-` is standard input and None is skipped.
    """
    read = [*_statuses(inputs)]
    first_with_target: dict[str, Path] = {}
    existing = []
    for path in paths:
        if path.parent.exists() and not path.parent.is_dir():
            raise _os_error(errno.ENOTDIR, path.parent)
        if (target := os.path.realpath(path)) in first_with_target:
            raise Error(printable(f"{first_with_target[target]} and {path} are the same file"))
        first_with_target[target] = path
        # `new/../name` leads to its target only once that folder is made.
        if os.path.lexists(path) or os.path.lexists(target):
            _check_replaceable(path, target, read)
            existing.append(path)
    # Last, so that nobody is advised to use force where it would not help.
    if existing and not force:
        raise _os_error(errno.EEXIST, existing[0])


def write_files(files: dict[Path, bytes], force: bool) -> list[Path]:
    """Creates directories that are missing. Without `force`, an existing file is a FileExistsError.

    A file that is replaced keeps its mode, and a symbolic link is written through.
    """
    check_writable(files, force)
    for directory in {path.parent for path in files}:
        directory.mkdir(parents=True, exist_ok=True)
    # Each clean-up is noted before its step, since Ctrl-C may come between any two lines.
    with ExitStack() as tidy, ExitStack() as undo:
        steps = []
        for path, content in files.items():
            target = Path(os.path.realpath(path))
            # Beside its file. A draft made in a private folder would keep that folder's permissions on Windows.
            draft = target.with_name(f".gridpuzzle-{secrets.token_hex(8)}.new")
            spare = draft.with_suffix(".old") if target.exists() else None
            tidy.callback(_discard, draft)
            with _blaming(path):
                _write_draft(draft, content, like=target)
                if spare is not None:
                    tidy.callback(_discard, spare)
                    _duplicate(target, spare)
            steps.append((path, target, draft, spare))
        for path, target, draft, spare in steps:
            undo.callback(_put_back, target, spare)
            with _blaming(path):
                draft.replace(target)
        undo.pop_all()
    return list(files)


def _statuses(inputs: Iterable[str | Path | None]) -> Iterator[os.stat_result]:
    for name in inputs:
        with suppress(OSError):
            if name is not None:
                yield os.stat(sys.stdin.fileno() if name == "-" and sys.stdin is not None else name)


def _check_replaceable(path: Path, target: str, read: list[os.stat_result]) -> None:
    try:
        status = os.stat(path if path.exists() else target)
    except FileNotFoundError:  # a link to a file that is yet to be written
        return
    if stat.S_ISDIR(status.st_mode):
        raise _os_error(errno.EISDIR, path)
    if not stat.S_ISREG(status.st_mode):
        raise Error(printable(f"{path} is no ordinary file, so it cannot be replaced"))
    if any(os.path.samestat(status, each) for each in read):
        raise Error(printable(f"{path} is an input of this command, and is never replaced: write somewhere else"))


def _write_draft(draft: Path, content: bytes, like: Path) -> None:
    if not like.exists():
        draft.write_bytes(content)
        return
    draft.touch(0o600)  # the content of a private file is never open to others
    draft.write_bytes(content)
    if sys.platform != "win32":
        with suppress(OSError):  # few users may give a file away
            os.chown(draft, like.stat().st_uid, like.stat().st_gid)
    with suppress(PermissionError):  # not every file system has modes
        shutil.copymode(like, draft)


def _duplicate(target: Path, spare: Path) -> None:
    try:
        spare.hardlink_to(target)
    except OSError:  # not every file system has hard links
        _write_draft(spare, target.read_bytes(), like=target)


def _put_back(target: Path, spare: Path | None) -> None:
    with suppress(OSError):
        if spare is None:
            target.unlink()
        else:
            spare.replace(target)


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _os_error(number: int, path: Path) -> OSError:
    """Python picks the subclass, such as FileExistsError."""
    return OSError(number, os.strerror(number), str(path))


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """An error names the file that was asked for, and not its draft."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
