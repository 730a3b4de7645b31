"""Puts a fresh database in the place of a damaged one, which is kept."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.server.storage.database import FILE_NAME, MIGRATIONS
from collecting_dominoes.server.storage.pages import Pages
from collecting_dominoes.server.storage.salvage import is_damage, salvage, tables


def mend(folder: Path) -> Path | None:
    """If the database had to be made anew, where the damaged one is now."""
    file = folder / FILE_NAME
    if not file.exists() or (version := _version_if_damaged(file)) is None:
        return None
    if Path(f"{file}-wal").exists():  # Closing it has failed to move the last changes over.
        raise StorageError("database_damaged")
    draft, content = folder / f"{FILE_NAME}.new", file.read_bytes()
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft)) as new, closing(sqlite3.connect(file)) as old:
            new.executescript(f"{''.join(MIGRATIONS[:version])} PRAGMA user_version = {version}")
            salvage(old, Pages(content), new)
        kept = _keep(content, folder)
        draft.replace(file)
    except sqlite3.Error as error:
        raise StorageError("storage_failed", problem=error) from error
    finally:
        draft.unlink(missing_ok=True)
    return kept


def _version_if_damaged(file: Path) -> int | None:
    """Whatever else is wrong with it, such as being newer, is left for `Database` to report."""
    version = len(MIGRATIONS)
    try:
        with closing(sqlite3.connect(file, timeout=2)) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if not 0 < version <= len(MIGRATIONS) or _is_sound(db):
                return None
    except (sqlite3.Error, UnicodeError) as error:
        if not is_damage(error):
            return None
    return version


def _is_sound(db: sqlite3.Connection) -> bool:
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        return False
    # SQLite does not check texts. A damaged game can be deleted, but a roster would stay for ever.
    spoilt = "SELECT 1 FROM rosters WHERE NOT json_valid(roster)"
    return "rosters" not in tables(db) or not db.execute(spoilt).fetchone()


def _keep(content: bytes, folder: Path) -> Path:
    with NamedTemporaryFile(
        dir=folder, prefix=time.strftime("damaged-%Y-%m-%d-"), suffix=".sqlite3", delete=False
    ) as copy:
        try:
            copy.write(content)
            copy.flush()
            os.fsync(copy.fileno())
        except OSError:
            with suppress(OSError):
                Path(copy.name).unlink()
            raise
    return Path(copy.name)
