"""The SQLite file: opening it, running jobs on it, and naming its failures."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.server.storage.migrations import MIGRATIONS, migrate, version_of
from collecting_dominoes.server.storage.recent_copy import RecentCopy

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

FILE_NAME = "dominoes.sqlite3"

BATCH_SECONDS = 0.01
"""How long a busy database waits for more jobs to share a commit. A lone job does not wait."""

_CAUSES = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_CORRUPT: "database_damaged",
    sqlite3.SQLITE_NOTADB: "database_damaged",
    sqlite3.SQLITE_READONLY: "database_unwritable",
    sqlite3.SQLITE_CANTOPEN: "database_unwritable",
}


class Database:
    """Runs jobs in order on a thread of its own.

    A commit costs more than a job, so jobs that are waiting share one.
    """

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
        self._thread = ThreadPoolExecutor(1, "database")
        self._queue: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._runner: asyncio.Task[None] | None = None
        self._copy = RecentCopy(folder / FILE_NAME)

    async def run(self, job: Job[T]) -> T:
        """Run `job` atomically. When this returns, its changes are on the disk.

        It may be rolled back and run again, so it must change nothing but the database.
        """
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append((job, future))
        if not self._runner or self._runner.done():
            self._runner = asyncio.create_task(self._run_queue())
        return await future

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self._copy.close()
        self._connection.close()

    async def _run_queue(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            await self._run_batch(batch)
            if len(batch) > 1 or self._queue:
                await asyncio.sleep(BATCH_SECONDS)

    async def _run_batch(self, batch: Sequence[tuple[Job[Any], asyncio.Future[Any]]]) -> None:
        """If a batch fails, its jobs run one by one, so that only the one at fault fails."""
        jobs, futures = zip(*batch, strict=True)
        try:
            results = await asyncio.wrap_future(self._thread.submit(self._transaction, jobs))
        except Exception as error:
            if len(batch) > 1:
                for each in batch:
                    await self._run_batch([each])
            elif not futures[0].cancelled():
                futures[0].set_exception(error)
        else:
            for future, result in zip(futures, results, strict=True):
                if not future.cancelled():
                    future.set_result(result)

    def _transaction(self, jobs: Sequence[Job[Any]]) -> list[Any]:
        with _failures(), self._connection:
            return [job(self._connection) for job in jobs]

    def _prepare(self) -> None:
        db = self._connection
        # Read before any write, so that a file we do not understand is left as it is.
        version = version_of(db)
        (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if version > len(MIGRATIONS):
            raise StorageError("database_newer")
        if bool(version) != bool(tables):
            raise StorageError("database_damaged")
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            "PRAGMA fullfsync = ON;"  # Without it, macOS leaves a commit in the drive's own cache.
        )
        migrate(db)
        # A file that cannot be written should be found out now, not at the first move.
        db.executescript(f"BEGIN; PRAGMA user_version = {len(MIGRATIONS)}; ROLLBACK;")


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise StorageError(_CAUSES.get(primary_code, "storage_failed"), problem=error) from error
