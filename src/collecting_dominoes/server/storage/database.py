"""The SQLite file: opening it, its schema, and its failures."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.server.storage.batches import Batcher

T = TypeVar("T")

FILE_NAME = "dominoes.sqlite3"

MIGRATIONS = (
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        phase TEXT NOT NULL,
        bot_to_move INTEGER NOT NULL,
        summary TEXT NOT NULL,
        company TEXT NOT NULL,
        record TEXT NOT NULL
    );
    CREATE INDEX games_waiting_for_a_bot ON games (id) WHERE bot_to_move;
    CREATE INDEX lobbies ON games (updated) WHERE phase = 'lobby';
    CREATE TABLE codes (
        code TEXT PRIMARY KEY,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE INDEX codes_by_game ON codes (game);
    CREATE TABLE members (
        device TEXT NOT NULL,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        is_host INTEGER NOT NULL,
        PRIMARY KEY (device, game)
    ) WITHOUT ROWID;
    CREATE INDEX members_by_game ON members (game);
    CREATE TABLE sheets (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated REAL NOT NULL,
        summary TEXT NOT NULL,
        sheet TEXT NOT NULL
    );
    CREATE INDEX sheets_by_device ON sheets (device);
    """,
    """
    CREATE TABLE rosters (
        device TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        roster TEXT NOT NULL
    );
    CREATE TABLE pages (
        sheet TEXT NOT NULL REFERENCES sheets ON DELETE CASCADE,
        number INTEGER NOT NULL,
        rounds TEXT NOT NULL,
        PRIMARY KEY (sheet, number)
    );
    CREATE TABLE pasts (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        rounds TEXT NOT NULL
    );
    """,
)
"""The schema's version is the number of these that have run. Append; never edit a released one."""

_CAUSES = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_CORRUPT: "database_damaged",
    sqlite3.SQLITE_NOTADB: "database_damaged",
    sqlite3.SQLITE_READONLY: "database_unwritable",
    sqlite3.SQLITE_CANTOPEN: "database_unwritable",
}


class Database:
    """One connection on one thread: work is done in order, and never holds up the event loop."""

    def __init__(self, folder: Path) -> None:
        with _failures():
            self._connection = sqlite3.connect(
                folder / FILE_NAME, timeout=2, check_same_thread=False
            )
            try:
                self._prepare()
            except BaseException:
                self._connection.close()
                raise
        self._batcher = Batcher(self._transact)

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do `work`, whole or not at all. When this returns, it is on the disk.

        It may be rolled back and done again, so it must change nothing but the database.
        """
        return await self._batcher.do(work)

    def close(self) -> None:
        self._batcher.close()
        self._connection.close()

    def _transact(self, works: Sequence[Callable[[sqlite3.Connection], Any]]) -> list[Any]:
        with _failures(), self._connection:
            return [work(self._connection) for work in works]

    def _prepare(self) -> None:
        db = self._connection
        # Read before any write, so that a file we do not understand is left as it is.
        (version,) = db.execute("PRAGMA user_version").fetchone()
        (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if version > len(MIGRATIONS):
            raise StorageError("database_newer")
        if bool(version) != bool(tables):
            raise StorageError("database_damaged")
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            "PRAGMA fullfsync = ON;"  # Without it, macOS leaves a commit in the drive's own cache.
        )
        for reached, migration in enumerate(MIGRATIONS[version:], start=version + 1):
            db.executescript(f"BEGIN; {migration}; PRAGMA user_version = {reached}; COMMIT;")
        # A file that cannot be written should be found out now, not at the first move.
        db.executescript(f"BEGIN; PRAGMA user_version = {len(MIGRATIONS)}; ROLLBACK;")


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise StorageError(_CAUSES.get(primary_code, "storage_failed"), problem=error) from error
