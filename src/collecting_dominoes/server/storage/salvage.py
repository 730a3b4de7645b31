"""Copies what can be read of a damaged database, by SQL where it can and by pages where not."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from pydantic import ValidationError

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.rooms.room import Table
from collecting_dominoes.server.storage.pages import Pages, Row

_STORED_AS = {"TEXT": str, "INTEGER": int, "REAL": int | float}

# Rosters and a sheet's pages have the same columns, so only their texts tell them apart.
_BEGINS = {"rosters": "{", "pages": "["}
_INDEXES = "members", "codes"


def salvage(old: sqlite3.Connection, pages: Pages, new: sqlite3.Connection) -> None:
    loose_rows = cache(lambda: list(pages.rows()))
    for table in tables(new):
        rows, is_whole = _read(old, f"SELECT * FROM {table} NOT INDEXED")
        # Of two states of one thing the later sorts last, and so replaces the other.
        found = [] if is_whole else sorted(_rows_like(new, table, loose_rows()))
        for row in [*found, *rows]:
            new.execute(f"INSERT OR REPLACE INTO {table} VALUES ({','.join('?' * len(row))})", row)
    if not new.total_changes and not _read(old, "SELECT 1 FROM sqlite_master")[1]:
        raise StorageError("database_damaged")  # It may never have been a database.
    _find_people_again(new)
    _mark_the_lost(old, new)
    _drop_loose_ends(new)
    new.commit()


def _read(db: sqlite3.Connection, query: str) -> tuple[list[Row], bool]:
    """The rows up to the first damaged one, and whether that is all of them."""
    rows: list[Row] = []
    try:
        for row in db.execute(query):
            if None in row:  # No column of ours may be empty.
                return rows, False
            rows.append(row)
    except (sqlite3.Error, UnicodeError) as error:
        if not is_damage(error):
            raise
        return rows, False
    return rows, True


def _rows_like(db: sqlite3.Connection, table: str, rows: list[Row]) -> Iterator[Row]:
    kinds = [_STORED_AS[column[2]] for column in db.execute(f"PRAGMA table_info({table})")]
    for row in rows:
        is_alike = len(row) == len(kinds) and all(map(isinstance, row, kinds))
        if is_alike and table not in _INDEXES and str(row[-1]).startswith(_BEGINS.get(table, "")):
            yield row


def _find_people_again(db: sqlite3.Connection) -> None:
    """Members and codes only repeat what each game's company says."""
    for game, text in db.execute("SELECT id, company FROM games").fetchall():
        with suppress(ValidationError):
            table = Table.model_validate_json(text)
            members = [(device, game, device == table.host) for device in table.devices]
            db.executemany("INSERT OR REPLACE INTO members VALUES (?, ?, ?)", members)
            codes = [(invitation.code, game) for invitation in table.invitations]
            db.executemany("INSERT OR IGNORE INTO codes VALUES (?, ?)", codes)


def _mark_the_lost(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    """What is lost stays in its owner's list, as damaged, so that it does not vanish unnoticed."""
    new.execute("INSERT OR IGNORE INTO games SELECT game, 0, 0, '', 0, '', '', '' FROM members")
    if "pasts" in tables(new):  # Without its earlier rounds, a game would pass for a shorter one.
        new.execute(
            "INSERT OR IGNORE INTO pasts SELECT id, 'lost' FROM games"
            " WHERE CASE WHEN json_valid(summary) AND json_valid(record)"
            " THEN json_extract(summary, '$.round') > json_array_length(record, '$.rounds') END"
        )
    ids, devices = (
        {row[0]: row[1] for row in _read(old, f"SELECT rowid, {column} FROM sheets {index}")[0]}
        for column, index in [
            ("id", "INDEXED BY sqlite_autoindex_sheets_1"),
            ("device", "INDEXED BY sheets_by_device"),
        ]
    )
    sheets = [(ids[row], devices[row]) for row in ids.keys() & devices.keys()]
    new.executemany("INSERT OR IGNORE INTO sheets VALUES (?, ?, 0, '', '')", sheets)


def _drop_loose_ends(db: sqlite3.Connection) -> None:
    for table in tables(db):
        for _, _, parent, column, *_ in db.execute(f"PRAGMA foreign_key_list({table})").fetchall():
            db.execute(f"DELETE FROM {table} WHERE {column} NOT IN (SELECT id FROM {parent})")
        if table == "rosters":
            db.execute("DELETE FROM rosters WHERE NOT json_valid(roster)")


def is_damage(error: Exception) -> bool:
    """And not, say, a full disk. A text that cannot be decoded has no code."""
    damage = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in damage


def tables(db: sqlite3.Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
