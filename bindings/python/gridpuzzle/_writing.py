"""Writes several files: all of them, or none."""

import errno
import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


def write_all(directory: Path, files: dict[str, bytes], force: bool) -> list[Path]:
    """`write_files` for names in one directory."""
    return write_files({directory / name: content for name, content in files.items()}, force)


def check_writable(paths: Iterable[Path], force: bool) -> None:
    """Refuses what `write_files` would, so that long work need not come first."""
    for path in paths:
        if path.parent.exists() and not path.parent.is_dir():
            raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), str(path.parent))
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
        if os.path.lexists(path) and not force:
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))


def write_files(files: dict[Path, bytes], force: bool) -> list[Path]:
    """Creates directories that are missing. Without `force`, an existing file is a FileExistsError."""
    paths = list(files)
    check_writable(paths, force)
    for directory in {path.parent for path in paths}:
        directory.mkdir(parents=True, exist_ok=True)
    # Each draft lies beside its file. One made in a private folder would keep that folder's permissions on Windows.
    token = secrets.token_hex(4)
    drafts = {path: path.with_name(f".{path.name}.{token}.new") for path in paths}
    with ExitStack() as tidy, ExitStack() as undo:
        for path, draft in drafts.items():
            tidy.callback(_discard, draft)
            with _blaming(path):
                draft.write_bytes(files[path])
        replaced = []
        for path, draft in drafts.items():
            with _blaming(path):
                if os.path.lexists(path):
                    replaced.append(path.replace(draft.with_suffix(".old")))
                    undo.callback(replaced[-1].replace, path)
                draft.replace(path)
                undo.callback(path.unlink)
        undo.pop_all()
        for old in replaced:
            _discard(old)
    return paths


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """An error names the file that was asked for, and not its draft."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
