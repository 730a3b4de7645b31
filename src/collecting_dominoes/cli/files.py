"""Where the commands find their files, the standard input among them."""

import io
import os
import sys
from pathlib import Path

from collecting_dominoes.errors import DominoError
from collecting_dominoes.files import open_to_read


def data_folder() -> Path:
    from platformdirs import user_data_path

    chosen = os.environ.get("COLLECTING_DOMINOES_DATA")
    return Path(chosen) if chosen else user_data_path("collecting-dominoes", appauthor=False)


def opened(path: Path) -> "io.BufferedReader":
    """A file to read, or for `-` the standard input."""
    if str(path) != "-":
        return open_to_read(path)
    try:
        return os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    except OSError as error:
        raise DominoError("cannot_read", file="-", problem=error.strerror) from None
