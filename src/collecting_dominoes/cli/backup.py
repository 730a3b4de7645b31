"""`backup`: a copy of all that a server has stored, whether or not it is running."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from collecting_dominoes.cli.files import data_folder
from collecting_dominoes.errors import DominoError
from collecting_dominoes.messages import say


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="A new file.")],
    data: Annotated[Path | None, Option(metavar="DIR", help="The server's data folder.")] = None,
) -> None:
    """Copy a server's games, sheets and players to one file, even while it serves.

    Example: collecting-dominoes backup dominoes-monday.sqlite3
    """
    from collecting_dominoes.server.storage.database import FILE_NAME
    from collecting_dominoes.server.storage.recent_copy import write_copy

    database = (data or data_folder()) / FILE_NAME
    try:
        source = sqlite3.connect(f"{database.absolute().as_uri()}?mode=rw", uri=True)
    except sqlite3.Error as error:
        raise DominoError("cannot_read", file=database, problem=error) from None
    try:
        with closing(source), ExitStack() as if_it_fails:
            file.touch(0o600, exist_ok=False)
            if_it_fails.callback(file.unlink)
            write_copy(source, file)
            if_it_fails.pop_all()
    except (OSError, sqlite3.Error) as error:
        problem = getattr(error, "strerror", error)
        raise DominoError("cannot_write", file=file, problem=problem) from None
    print(say("backup.written", file=file))
