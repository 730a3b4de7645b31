"""Terminal games on the disk. Each has a file of its own, so a new game never replaces an old."""

import secrets
import time
from contextlib import suppress
from pathlib import Path

from collecting_dominoes.cli.files import data_folder, opened
from collecting_dominoes.errors import DominoError
from collecting_dominoes.files import write_whole
from collecting_dominoes.match import Match, read_record, write_record
from collecting_dominoes.text import LARGEST_IMPORT, read_text


def new_file() -> Path:
    return _folder() / f"{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(3)}.json"


def save(file: Path, match: Match) -> None:
    write_whole(file, write_record(match, for_people=True))


def load(file: Path) -> Match:
    with opened(file) as stream:
        return read_record(read_text(stream.read(LARGEST_IMPORT + 1))).resumed()


def last_unfinished() -> Path:
    for file in sorted(_folder().glob("*.json"), key=lambda f: f.stat().st_mtime_ns, reverse=True):
        with suppress(DominoError):
            if load(file).phase == "finished":
                continue
        return file  # If it is damaged, loading it will say so.
    raise DominoError("nothing_to_resume")


def _folder() -> Path:
    return data_folder() / "terminal"
