"""The data folder, which only one server may use at a time."""

import errno
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from filelock import FileLock, Timeout

from collecting_dominoes.errors import DominoError
from collecting_dominoes.files import real_path, write_whole

_LOCK, _PORT, _SECRET = "server.lock", "server.port", "server.secret"

WAIT_SECONDS = 2
"""For a server that is just stopping."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system holds the lock, so it ends with the process, however that ends."""
    lock = FileLock(folder / _LOCK)
    with explaining_errors(folder):
        real_path(folder).mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(WAIT_SECONDS)
        except Timeout:
            raise DominoError("data_folder_in_use", folder=folder) from None
    try:
        with explaining_errors(folder):
            (folder / _PORT).unlink(missing_ok=True)
        yield
    finally:
        lock.release()


def record_port(folder: Path, port: int) -> None:
    with suppress(OSError):  # A second server is then refused, and not sent here.
        (folder / _PORT).write_text(f"{port}\n")


def port_in_use(folder: Path) -> int | None:
    """Where the server that has locked this folder listens, if there is one."""
    with suppress(OSError, ValueError):
        port = int((folder / _PORT).read_text())
        try:
            with FileLock(folder / _LOCK, timeout=0):
                return None
        except Timeout:
            return port
    return None


def check_writable(folder: Path) -> None:
    """SQLite calls most failures to write "disk I/O error". The system names the cause."""
    with explaining_errors(folder), TemporaryFile(dir=folder) as trial:
        trial.write(os.urandom(256 * 1024))  # Zeros may take up no room.
        trial.flush()
        os.fsync(trial.fileno())


@contextmanager
def explaining_errors(folder: Path) -> Iterator[None]:
    """Turn the system's errors into ours, which name the folder."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise DominoError("data_folder_full", folder=folder) from None
        raise DominoError("data_folder", folder=folder, problem=error.strerror) from None


def secret(folder: Path) -> str:
    """Random, and the same from one start to the next."""
    file = folder / _SECRET
    with explaining_errors(folder):
        if not file.exists():
            write_whole(file, secrets.token_hex(32))
        return file.read_text()
