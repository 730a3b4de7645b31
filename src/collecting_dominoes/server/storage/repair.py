"""Replaces a damaged database with a repaired one, and keeps the damaged file."""

import logging
import os
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.messages import say
from collecting_dominoes.server.storage.damage import is_damage, is_intact
from collecting_dominoes.server.storage.database import FILE_NAME
from collecting_dominoes.server.storage.migrations import MIGRATIONS, migrate, version_of
from collecting_dominoes.server.storage.recent_copy import COPY_NAME
from collecting_dominoes.server.storage.recovery import Report, recover

_READ_IF_CUT_SHORT = "PRAGMA writable_schema = ON"
"""Otherwise SQLite reads nothing of a file that is shorter than its header says."""

_log = logging.getLogger(__name__)


def repair(folder: Path) -> Path | None:
    """If the database is damaged, repair it, log what is missing, and return the damaged file."""
    file, copy = folder / FILE_NAME, folder / COPY_NAME
    if not file.exists() or (version := _version_if_damaged(file, copy)) is None:
        return None
    draft = folder / f"{FILE_NAME}.new"
    draft.unlink(missing_ok=True)
    try:
        with (
            closing(sqlite3.connect(file)) as damaged,
            closing(sqlite3.connect("")) as older,
            closing(sqlite3.connect(draft)) as new,
        ):
            damaged.execute(_READ_IF_CUT_SHORT)
            has_copy = _load(copy, older, version)
            migrate(older, version)
            migrate(new, version)
            report = recover(damaged, older, new)
        if not (has_copy or report.read or report.is_complete):
            raise StorageError("database_damaged")  # It may never have been a database.
        kept = _set_aside(file)
        draft.replace(file)
    except sqlite3.Error as error:
        raise StorageError("storage_failed", problem=error) from error
    finally:
        draft.unlink(missing_ok=True)
    _log.warning("%s", _describe(report, copy))
    return kept


def _version_if_damaged(file: Path, copy: Path) -> int | None:
    """Other faults, such as being from a newer release, are left for `Database` to report."""
    version = 0
    try:
        with closing(sqlite3.connect(file, timeout=2)) as db:
            db.execute(_READ_IF_CUT_SHORT)
            version = version_of(db)
            db.execute("PRAGMA writable_schema = RESET")
            is_emptied = version == 0 and copy.exists()
            if version > len(MIGRATIONS) or (is_intact(db) and not is_emptied):
                return None
    except (sqlite3.Error, UnicodeError) as error:
        if not is_damage(error):
            return None
    return version if version > 0 else len(MIGRATIONS)


def _load(copy: Path, into: sqlite3.Connection, version: int) -> bool:
    """False if there is no copy that can be used."""
    with (
        suppress(sqlite3.Error, UnicodeError),
        closing(sqlite3.connect(f"{copy.absolute().as_uri()}?mode=ro", uri=True)) as db,
    ):
        if 0 < version_of(db) <= version and is_intact(db):
            db.backup(into)
            return True
    return False


def _set_aside(file: Path) -> Path:
    """Copied, not moved, so that a crash cannot leave the folder without a database."""
    prefix = time.strftime("damaged-%Y-%m-%d-")
    with NamedTemporaryFile(dir=file.parent, prefix=prefix, suffix=".sqlite3", delete=False) as new:
        kept = Path(new.name)
    try:
        shutil.copyfile(file, kept)
        with kept.open("r+b") as written:
            os.fsync(written.fileno())
    except OSError:
        kept.unlink()
        raise
    with suppress(FileNotFoundError):  # Its log must not be applied to the new database.
        Path(f"{file}-wal").replace(f"{kept}-wal")
    return kept


def _describe(report: Report, copy: Path) -> str:
    lines = [say("serve.damaged", **_counts(report.read))]
    if report.copied:
        made = time.strftime("%Y-%m-%d %H:%M", time.localtime(copy.stat().st_mtime))
        lines.append(say("serve.damaged_copied", time=made, **_counts(report.copied)))
    if report.lost:
        lines.append(say("serve.damaged_lost", **_counts(report.lost)))
    if not report.is_complete:
        lines.append(say("serve.damaged_uncounted"))
    return "\n".join(lines)


def _counts(rows: Counter[str]) -> dict[str, int]:
    named = {table: rows[table] for table in ("games", "sheets", "rosters")}
    return {**named, "others": rows.total() - sum(named.values())}
