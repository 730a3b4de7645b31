"""The database's schema, as the steps that lead to it."""

import json
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

_PAGE_ROUNDS = 25


def _store_sheets_whole(db: Connection) -> None:
    """Version 2 kept a sheet's rounds in pages. A sheet that cannot be read is left as it is."""
    db.execute('ALTER TABLE games RENAME COLUMN company TO "table"')
    db.execute("ALTER TABLE sheets ADD COLUMN revision INTEGER NOT NULL DEFAULT 0")
    for sheet_id, text in db.execute("SELECT id, CAST(sheet AS BLOB) FROM sheets").fetchall():
        query = "SELECT number, CAST(rounds AS BLOB) FROM pages WHERE sheet = ?"
        with suppress(ValueError, LookupError, TypeError):
            if (head := json.loads(text))["version"] == 2:
                sheet = _whole_sheet(head, dict(db.execute(query, [sheet_id])))
                update = "UPDATE sheets SET sheet = ?, revision = ? WHERE id = ?"
                db.execute(update, (sheet, int(head["revision"]), sheet_id))
    db.execute("DROP TABLE pages")


def _whole_sheet(head: dict[str, Any], pages: dict[int, bytes]) -> str:
    """A round that cannot be read becomes an empty one, so that the others keep their numbers."""
    lines = {number: page.split(b"\n") for number, page in pages.items()}
    rounds: list[list[Any]] = [[None] * len(head["players"])] * head["rounds"]
    for at in range(len(rounds)):
        with suppress(ValueError, LookupError, TypeError):
            cells = json.loads(lines[at // _PAGE_ROUNDS][at % _PAGE_ROUNDS])
            fields = "points", "tiles", "groups", "at_best"
            rounds[at] = [cell and {field: cell[field] for field in fields} for cell in cells]
    sheet = {"version": 1, "players": head["players"], "rounds": rounds, "scoring": head["scoring"]}
    return json.dumps(sheet, ensure_ascii=False, separators=(",", ":"))


MIGRATIONS: tuple[str | Callable[[Connection], None], ...] = (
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
    _store_sheets_whole,
    """
    CREATE TABLE deletions (
        id TEXT PRIMARY KEY,
        device TEXT NOT NULL,
        updated REAL NOT NULL,
        summary TEXT NOT NULL,
        content TEXT NOT NULL
    );
    CREATE INDEX deletions_by_device ON deletions (device);
    """,
    """
    CREATE TABLE usage (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        device TEXT NOT NULL,
        address TEXT NOT NULL,
        bytes INTEGER NOT NULL,
        is_played INTEGER NOT NULL,
        made REAL NOT NULL,
        changed REAL NOT NULL,
        visited REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX usage_by_device ON usage (device, bytes);
    CREATE INDEX usage_by_address ON usage (address, bytes);
    CREATE TRIGGER game_gone AFTER DELETE ON games
        BEGIN DELETE FROM usage WHERE id = old.id; END;
    CREATE TRIGGER sheet_gone AFTER DELETE ON sheets
        BEGIN DELETE FROM usage WHERE id = old.id; END;
    CREATE TRIGGER roster_gone AFTER DELETE ON rosters
        BEGIN DELETE FROM usage WHERE id = old.device; END;
    CREATE TRIGGER deletion_gone AFTER DELETE ON deletions
        BEGIN DELETE FROM usage WHERE id = old.id; END;
    """,
)
"""The schema's version is the number of these that have run. Append; never edit a released one."""


def version_of(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: Connection, version: int = len(MIGRATIONS)) -> None:
    """Each step is one transaction."""
    for done in range(version_of(db), version):
        with db:
            step = MIGRATIONS[done]
            if isinstance(step, str):
                db.executescript(f"BEGIN; {step}")
            else:
                db.execute("BEGIN")
                step(db)
            db.execute(f"PRAGMA user_version = {done + 1}")
