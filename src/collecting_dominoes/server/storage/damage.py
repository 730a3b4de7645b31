"""Telling whether a database is damaged."""

import sqlite3

TEXT_IS_VALID = {
    "games": "record = '' OR json_valid(record)",
    "pasts": "rounds = 'lost' OR json_valid('[' || rounds || ']')",
    "sheets": "sheet = '' OR json_valid(sheet)",
    "rosters": "json_valid(roster)",
}
"""SQLite's own check does not look inside texts. '' and 'lost' mark what an earlier repair lost."""


def is_intact(db: sqlite3.Connection) -> bool:
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        return False
    return not any(
        db.execute(f"SELECT 1 FROM {table} WHERE NOT ({TEXT_IS_VALID[table]})").fetchone()
        for table in table_names(db) & TEXT_IS_VALID.keys()
    )


def is_damage(error: Exception) -> bool:
    """As opposed to a full disk, say. An error in decoding a text has no code."""
    damage = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in damage


def table_names(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
