"""Reads and writes the user's files. A failure raises a `DominoError` that names the file."""

import errno
import io
import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from collecting_dominoes.errors import DominoError


def open_to_read(path: Path) -> "io.BufferedReader":
    try:
        return path.open("rb")
    except OSError as error:
        raise DominoError("cannot_read", file=path, problem=error.strerror) from None


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, this raises `OSError` for a loop of links in every Python."""
    with suppress(FileNotFoundError):
        path.stat()
    return Path(os.path.realpath(path))


def write_whole(path: Path, text: str) -> None:
    """Replace a file in one step, so that a crash leaves the old text or the new."""
    try:
        if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
            path.write_text(text, encoding="utf-8")
            return
        target = real_path(path)
        if target.exists() and not target.stat().st_mode & stat.S_IWUSR:
            raise PermissionError(errno.EACCES, "it is read-only")
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DominoError("cannot_write", file=path, problem=error.strerror) from None
