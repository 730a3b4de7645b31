"""Fills a new database with what SQLite can read of a damaged one, and the rest from a copy."""

import sqlite3
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from collecting_dominoes.app.rooms.table import Table
from collecting_dominoes.server.storage.damage import TEXT_IS_VALID, is_damage, table_names

Row = tuple[Any, ...]

_PARTS = {
    "games": {"games": "id", "pasts": "game"},
    "sheets": {"sheets": "id", "pages": "sheet"},
    "rosters": {"rosters": "device"},
    "deletions": {"deletions": "id"},
}
"""For each kind of thing, its tables and their keys. A thing's rows all come from one database."""


@dataclass
class Report:
    """How many games, sheets and rosters were read, were taken from the copy, or are lost."""

    read: Counter[str] = field(default_factory=Counter)
    copied: Counter[str] = field(default_factory=Counter)
    lost: Counter[str] = field(default_factory=Counter)
    is_complete: bool = True
    """If not, things may be lost that could not even be counted."""


class _TableReader:
    """Reads a table straight through if it can, and otherwise looks rows up by their key."""

    def __init__(self, db: sqlite3.Connection, table: str, key: str) -> None:
        self._db = db
        select = f"SELECT *, ({TEXT_IS_VALID.get(table, 'TRUE')}) OR NULL FROM {table}"
        self._lookup = f"{select} WHERE {key} = ?"
        rows, self._is_whole = _read(db, f"{select} NOT INDEXED")
        self._rows = defaultdict(list)
        for row in rows:
            self._rows[row[0]].append(row)
        indexed, index_is_whole = _read(db, f"SELECT {key} FROM {table} ORDER BY {key}")
        self.keys = {row[0] for row in rows + indexed}
        self.has_all_keys = self._is_whole or index_is_whole

    def rows(self, key: str) -> list[Row] | None:
        """None if they cannot be read."""
        rows = self._rows[key]
        if not self._is_whole:
            found, is_whole = _read(self._db, self._lookup, key)
            if not is_whole and not rows:
                return None
            rows = max(found, rows, key=len)
        return [row[:-1] for row in rows]


def recover(
    damaged: sqlite3.Connection, copy: sqlite3.Connection, new: sqlite3.Connection
) -> Report:
    """All three have the same schema. What is known to have been deleted stays deleted."""
    report, tables = Report(), table_names(new)
    for kind in tables & _PARTS.keys():
        parts = {table: key for table, key in _PARTS[kind].items() if table in tables}
        readers = {table: _TableReader(damaged, table, key) for table, key in parts.items()}
        report.is_complete &= readers[kind].has_all_keys
        in_copy = {key for (key,) in copy.execute(f"SELECT {parts[kind]} FROM {kind}")}
        for key in readers[kind].keys | in_copy:
            if readers[kind].has_all_keys and key not in readers[kind].keys:
                continue
            rows = {table: reader.rows(key) for table, reader in readers.items()}
            if rows[kind] and None not in rows.values():
                report.read[kind] += 1
            elif key in in_copy:
                report.copied[kind] += 1
                for table, column in parts.items():
                    rows[table] = _read(copy, f"SELECT * FROM {table} WHERE {column} = ?", key)[0]
            else:
                report.lost[kind] += 1
                _list_as_damaged(kind, key, damaged, new)
                continue
            for table, found in rows.items():
                for row in found or ():
                    new.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
    _rebuild_members_and_codes(new)
    new.commit()
    return report


def _read(db: sqlite3.Connection, query: str, *values: object) -> tuple[list[Row], bool]:
    """The rows before the first damaged one, and whether that is all of them."""
    rows: list[Row] = []
    try:
        for row in db.execute(query, values):
            if None in row:  # No column of ours may be null.
                return rows, False
            rows.append(row)
    except (sqlite3.Error, UnicodeError) as error:
        if not is_damage(error):
            raise
        return rows, False
    return rows, True


def _list_as_damaged(
    kind: str, key: str, damaged: sqlite3.Connection, new: sqlite3.Connection
) -> None:
    """What is lost stays in its owner's list, so that it does not vanish unnoticed."""
    if kind == "games":
        members, _ = _read(damaged, "SELECT * FROM members WHERE game = ?", key)
        new.execute("INSERT INTO games VALUES (?, 0, 0, '', 0, '', '', '')", [key])
        new.executemany("INSERT OR IGNORE INTO members VALUES (?, ?, ?)", members)
    elif kind == "sheets":  # The row cannot be read, but two indexes together name its device.
        query = (
            "SELECT device FROM sheets INDEXED BY sheets_by_device"
            " WHERE +rowid = (SELECT rowid FROM sheets WHERE id = ?) ORDER BY device"
        )
        insert = "INSERT INTO sheets (id, device, updated, summary, sheet) VALUES (?, ?, 0, '', '')"
        for (device,) in _read(damaged, query, key)[0][:1]:
            new.execute(insert, (key, device))


def _rebuild_members_and_codes(db: sqlite3.Connection) -> None:
    """These only repeat what each game's table says. Its column's name depends on the version."""
    for game, *_, text, _record in db.execute("SELECT * FROM games"):
        with suppress(ValueError):
            table = Table.model_validate_json(text)
            members = [(device, game, device == table.host) for device in table.devices]
            db.executemany("INSERT INTO members VALUES (?, ?, ?)", members)
            codes = [(invitation.code, game) for invitation in table.invitations]
            db.executemany("INSERT OR IGNORE INTO codes VALUES (?, ?)", codes)
