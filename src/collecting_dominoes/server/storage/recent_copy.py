"""Keeps a recent copy of the database, from which a damaged one is filled in."""

import logging
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

from collecting_dominoes.errors import DominoError
from collecting_dominoes.messages import say
from collecting_dominoes.server.storage.damage import is_intact

COPY_NAME = "recent-copy.sqlite3"
COPY_SECONDS = 300

_log = logging.getLogger(__name__)


class RecentCopy:
    """Copies at once, then periodically and on closing if the database has changed.

    It has its own thread and connection. In WAL mode a reader never makes a writer wait.
    """

    def __init__(self, file: Path) -> None:
        self._copy = file.with_name(COPY_NAME)
        self._source = sqlite3.connect(file, check_same_thread=False)
        self._copied_version: int | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_copying, name="copy", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _keep_copying(self) -> None:
        with closing(self._source):
            self._copy_if_changed()
            while not self._closing.wait(COPY_SECONDS):
                self._copy_if_changed()
            self._copy_if_changed()

    def _copy_if_changed(self) -> None:
        draft = self._copy.with_suffix(".new")
        try:
            (version,) = self._source.execute("PRAGMA data_version").fetchone()
            if version != self._copied_version:
                draft.unlink(missing_ok=True)
                write_copy(self._source, draft)
                draft.replace(self._copy)
                self._copied_version = version
        except (sqlite3.Error, OSError, UnicodeError, DominoError) as error:
            _log.warning("%s", say("serve.not_copied", problem=error))
            with suppress(OSError):
                draft.unlink()


def write_copy(source: sqlite3.Connection, file: Path) -> None:
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA fullfsync = ON")
        source.backup(db)
        db.execute("PRAGMA journal_mode = DELETE")  # So that the copy is always one file.
        if not is_intact(db):
            raise DominoError("database_damaged")
