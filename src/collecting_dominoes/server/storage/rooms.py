"""Rooms in the database. The record is the game; the other columns only help to find it."""

import json
import time
from sqlite3 import Connection
from typing import Any

from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.server import limits
from collecting_dominoes.server.refusals import LimitError, NotFoundError, StorageError
from collecting_dominoes.server.room import Company, Room
from collecting_dominoes.table import read_record, write_record

_LOBBIES = "games WHERE phase = 'lobby'"


def load(db: Connection, game_id: str) -> Room:
    query = "SELECT CAST(record AS BLOB), CAST(company AS BLOB), revision FROM games WHERE id = ?"
    row = db.execute(query, (game_id,)).fetchone()
    if row is None:
        raise NotFoundError("no_such_game")
    try:
        table, company = read_record(row[0].decode()), Company.model_validate_json(row[1])
    except (DominoError, ValueError) as error:
        raise StorageError("game_damaged") from error
    if len(company.holders) != len(table.seats):
        raise StorageError("game_damaged")
    return Room(game_id, table, company, row[2])


def insert(db: Connection, room: Room) -> None:
    if _count(db, "games") >= limits.MOST_GAMES:
        raise LimitError("too_many_stored", limit=limits.MOST_GAMES)
    if room.table.phase == "lobby" and _count(db, _LOBBIES) >= limits.MOST_LOBBIES:
        raise LimitError("too_many_lobbies")
    db.execute(
        "INSERT INTO games VALUES"
        " (:id, :revision, :updated, :phase, :bot_to_move, :summary, :company, :record)",
        _row(room),
    )
    _index_company(db, room)


def update(db: Connection, before: Room, after: Room) -> None:
    updated = db.execute(
        "UPDATE games SET (revision, updated, phase, bot_to_move, summary, company, record)"
        " = (:revision, :updated, :phase, :bot_to_move, :summary, :company, :record)"
        " WHERE id = :id AND revision = :before",
        {**_row(after), "before": before.revision},
    )
    if not updated.rowcount:  # Only a second server on the same folder can cause this.
        raise ConflictError("changed_elsewhere")
    if after.company != before.company:
        _index_company(db, after)


def delete(db: Connection, game_id: str) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))


def is_host(db: Connection, game_id: str, device: str) -> bool:
    query = "SELECT 1 FROM members WHERE device = ? AND game = ? AND is_host"
    return db.execute(query, (device, game_id)).fetchone() is not None


def summaries(db: Connection, device: str) -> list[dict[str, Any]]:
    """A device's games, the latest first."""
    rows = db.execute(
        "SELECT id, updated, is_host, CAST(summary AS BLOB) FROM members JOIN games ON game = id"
        " WHERE device = ? ORDER BY updated DESC",
        (device,),
    )
    return [
        {"id": game_id, "updated": updated, "host": bool(host), **_read_summary(summary)}
        for game_id, updated, host, summary in rows
    ]


def waiting_for_a_bot(db: Connection) -> list[str]:
    return [game_id for (game_id,) in db.execute("SELECT id FROM games WHERE bot_to_move")]


def idle_lobbies(db: Connection, since: float) -> list[str]:
    rows = db.execute(f"SELECT id FROM {_LOBBIES} AND updated < ?", (since,))
    return [game_id for (game_id,) in rows]


def with_code(db: Connection, code: str) -> str | None:
    row = db.execute("SELECT game FROM codes WHERE code = ?", (code,)).fetchone()
    return row[0] if row else None


def _count(db: Connection, rows: str) -> int:
    return int(db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])


def _row(room: Room) -> dict[str, object]:
    table = room.table
    summary = {
        "phase": table.phase,
        "round": len(table.rounds),
        "rounds": table.options.rounds,
        "seats": [seat.model_dump() for seat in table.seats],
        "totals": table.totals,
        "winners": table.winners,
    }
    return {
        "id": room.id,
        "revision": room.revision,
        "updated": time.time(),
        "phase": table.phase,
        "bot_to_move": table.bot_to_move is not None,
        "summary": json.dumps(summary),
        "company": room.company.model_dump_json(),
        "record": write_record(table),
    }


def _read_summary(summary: bytes) -> dict[str, Any]:
    try:
        return dict(json.loads(summary))
    except (ValueError, TypeError):
        return {"phase": "damaged", "seats": []}


def _index_company(db: Connection, room: Room) -> None:
    db.execute("DELETE FROM members WHERE game = ?", (room.id,))
    db.executemany(
        "INSERT INTO members VALUES (?, ?, ?)",
        [(device, room.id, device == room.company.host) for device in room.company.devices],
    )
    db.execute("DELETE FROM codes WHERE game = ?", (room.id,))
    codes = [(invitation.code, room.id) for invitation in room.company.invitations]
    db.executemany("INSERT INTO codes VALUES (?, ?)", codes)
