"""Terminal games on the disk. Each has a file of its own, so a new game never replaces an old."""

import secrets
import time
from contextlib import suppress
from pathlib import Path

from collecting_dominoes.cli.files import data_folder, read_import
from collecting_dominoes.errors import DominoError
from collecting_dominoes.files import write_whole
from collecting_dominoes.match import Match, read_record, write_record


def new_file() -> Path:
    return _folder() / f"{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(3)}.json"


def save(file: Path, match: Match) -> None:
    write_whole(file, write_record(match, for_people=True))


def load(file: Path) -> Match:
    return read_record(read_import(file)).resumed()


def last_unfinished() -> Path:
    for file in sorted(_folder().glob("*.json"), key=lambda f: f.stat().st_mtime_ns, reverse=True):
        with suppress(DominoError):
            if load(file).phase == "finished":
                continue
        return file  # If it is damaged, loading it will say so.
    raise DominoError("nothing_to_resume")


def _folder() -> Path:
    return data_folder() / "terminal"
