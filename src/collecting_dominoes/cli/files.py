"""The user's files. Whatever goes wrong with one becomes a sentence that names it."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from collecting_dominoes.errors import DominoError
from collecting_dominoes.text import LARGEST_IMPORT, read_text


def data_folder() -> Path:
    from platformdirs import user_data_path

    chosen = os.environ.get("COLLECTING_DOMINOES_DATA")
    return Path(chosen) if chosen else user_data_path("collecting-dominoes", appauthor=False)


@contextmanager
def opened(path: Path) -> Iterator["io.BufferedReader"]:
    """A file to read, or for `-` the standard input."""
    try:
        file = path.open("rb") if str(path) != "-" else os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    except OSError as error:
        raise DominoError("cannot_read", file=path, problem=error.strerror) from None
    with file:
        yield file


def read_import(path: Path) -> str:
    with opened(path) as file:
        return read_text(file.read(LARGEST_IMPORT + 1))


def write_whole(path: Path, text: str) -> None:
    """Replace a file in one step, so that a crash leaves the old text or the new."""
    try:
        if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
            path.write_text(text, encoding="utf-8")
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DominoError("cannot_write", file=path, problem=error.strerror) from None
