"""The server's store, in SQLite.

Texts are read as bytes and decoded here, so that one damaged row cannot fail a whole list.
"""

from sqlite3 import Connection
from typing import Any

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.store import (
    Labels,
    ListEntry,
    SavedDeletion,
    SavedGame,
    SavedRoster,
    SavedSheet,
    StaleWriteError,
)
from collecting_dominoes.server.sender import sender
from collecting_dominoes.server.settings import STORAGE_MB
from collecting_dominoes.server.storage.database import Database, Job
from collecting_dominoes.server.storage.usage import Item, Kind, Usage, note_visit

LINES_AT_ONCE = 500
"""A longer list is read in parts, and moves are saved in between."""

_LOBBIES = "games WHERE phase = 'lobby'"

_COLUMNS = 'revision, updated, phase, bot_to_move, summary, "table", record'
_VALUES = ":revision, :updated, :phase, :bot_to_move, :summary, :table, :record"
_INSERT_GAME = f"INSERT OR IGNORE INTO games (id, {_COLUMNS}) VALUES (:id, {_VALUES})"
_UPDATE_GAME = (
    f"UPDATE games SET ({_COLUMNS}) = ({_VALUES}) WHERE id = :id AND revision = :revision - 1"
)
_SAVE_PAST = (
    "INSERT INTO pasts VALUES (:id, :past)"
    " ON CONFLICT (game) DO UPDATE SET rounds = :past WHERE rounds != :past"
)


class SqliteStore:
    def __init__(self, database: Database, megabytes: int = STORAGE_MB) -> None:
        self._database, self._usage = database, Usage(megabytes * 10**6)

    async def game(self, game_id: str) -> SavedGame | None:
        query = (
            'SELECT revision, updated, CAST("table" AS BLOB), CAST(record AS BLOB),'
            " CAST(ifnull(rounds, '') AS BLOB) FROM games LEFT JOIN pasts ON game = id WHERE id = ?"
        )
        for revision, updated, *texts in await self._query(query, game_id):
            return SavedGame(game_id, revision, updated, *_decoded(texts, "game_damaged"))
        return None

    async def save_games(self, *games: tuple[SavedGame, Labels]) -> None:
        def save_all(db: Connection) -> None:
            for game, labels in games:
                _save_game(db, game, labels)

        await self._save(save_all, *(_usage_of(*each) for each in games))

    async def delete_game(self, game_id: str) -> None:
        await self._query("DELETE FROM games WHERE id = ?", game_id)

    async def games_of(self, device: str) -> list[ListEntry]:
        return await self._list("is_host", "members JOIN games ON game = id", "game", device)

    async def game_with_code(self, code: str) -> str | None:
        return next(iter(await self._ids("SELECT game FROM codes WHERE code = ?", code)), None)

    async def games_waiting_for_a_bot(self) -> list[str]:
        return await self._ids("SELECT id FROM games WHERE bot_to_move")

    async def count_lobbies(self) -> int:
        return int((await self._query(f"SELECT count(*) FROM {_LOBBIES}"))[0][0])

    async def idle_lobbies(self, since: float) -> list[str]:
        return await self._ids(f"SELECT id FROM {_LOBBIES} AND updated < ?", since)

    async def sheet(self, sheet_id: str) -> SavedSheet | None:
        columns = "device, revision, updated, CAST(summary AS BLOB), CAST(sheet AS BLOB)"
        query = f"SELECT {columns} FROM sheets WHERE id = ?"
        for device, revision, updated, summary, sheet in await self._query(query, sheet_id):
            texts = summary.decode(errors="replace"), *_decoded([sheet], "sheet_damaged")
            return SavedSheet(sheet_id, device, revision, updated, *texts)
        return None

    async def save_sheet(self, sheet: SavedSheet) -> None:
        insert = (
            "INSERT OR IGNORE INTO sheets"
            " VALUES (:id, :device, :updated, :summary, :sheet, :revision)"
        )
        update = (
            "UPDATE sheets SET (revision, updated, summary, sheet)"
            " = (:revision, :updated, :summary, :sheet) WHERE id = :id AND revision = :revision - 1"
        )
        statement = update if sheet.revision else insert
        item = Item("sheet", sheet.id, sheet.device, (sheet.sheet,), not sheet.revision)
        await self._save(lambda db: _write(db, statement, vars(sheet)), item)

    async def delete_sheet(self, sheet_id: str, device: str) -> bool:
        delete = "DELETE FROM sheets WHERE id = ? AND device = ?"
        return await self._database.run(
            lambda db: db.execute(delete, (sheet_id, device)).rowcount > 0
        )

    async def sheets_of(self, device: str) -> list[ListEntry]:
        return await self._list("TRUE", "sheets", "rowid", device)

    async def roster(self, device: str) -> SavedRoster | None:
        query = "SELECT revision, CAST(roster AS BLOB) FROM rosters WHERE device = ?"
        for revision, roster in await self._query(query, device):
            return SavedRoster(device, revision, *_decoded([roster], "players_damaged"))
        return None

    async def save_roster(self, roster: SavedRoster) -> None:
        insert = "INSERT OR IGNORE INTO rosters VALUES (:device, :revision, :roster)"
        update = (
            "UPDATE rosters SET (revision, roster) = (:revision, :roster)"
            " WHERE device = :device AND revision = :revision - 1"
        )
        statement = update if roster.revision > 1 else insert
        item = Item("roster", roster.device, roster.device, (roster.roster,), roster.revision == 1)
        await self._save(lambda db: _write(db, statement, vars(roster)), item)

    async def delete_roster(self, device: str) -> None:
        await self._query("DELETE FROM rosters WHERE device = ?", device)

    async def deletion(self, deletion_id: str) -> SavedDeletion | None:
        columns = "device, updated, CAST(summary AS BLOB), CAST(content AS BLOB)"
        query = f"SELECT {columns} FROM deletions WHERE id = ?"
        for device, updated, *texts in await self._query(query, deletion_id):
            return SavedDeletion(deletion_id, device, updated, *_decoded(texts, "deletion_damaged"))
        return None

    async def save_deletion(self, deletion: SavedDeletion) -> None:
        insert = "INSERT INTO deletions VALUES (:id, :device, :updated, :summary, :content)"
        item = Item("deletion", deletion.id, deletion.device, (deletion.content,), is_new=True)
        await self._save(lambda db: _write(db, insert, vars(deletion)), item)

    async def forget_deletion(self, deletion_id: str) -> None:
        await self._query("DELETE FROM deletions WHERE id = ?", deletion_id)

    async def deletions_of(self, device: str) -> list[ListEntry]:
        return await self._list("TRUE", "deletions", "rowid", device)

    async def old_deletions(self, before: float) -> list[str]:
        return await self._ids("SELECT id FROM deletions WHERE updated < ?", before)

    async def note_visit(self, device: str) -> None:
        await self._database.run(lambda db: note_visit(db, device))

    async def expired(self, now: float) -> list[tuple[Kind, str, str]]:
        return await self._database.run(lambda db: self._usage.expired(db, now))

    async def _save(self, write: Job[None], *items: Item) -> None:
        address = sender.get().address

        def write_and_charge(db: Connection) -> None:
            write(db)
            for item in items:
                self._usage.charge(db, item, address)

        await self._database.run(write_and_charge)

    async def _list(self, is_host: str, rows: str, key: str, device: str) -> list[ListEntry]:
        query = (
            f"SELECT {key}, id, updated, {is_host}, CAST(summary AS BLOB) FROM {rows}"
            f" WHERE device = ? AND {key} > ? ORDER BY {key} LIMIT {LINES_AT_ONCE}"
        )
        lines: list[ListEntry] = []
        reached = 0 if key == "rowid" else ""
        while True:
            part = await self._query(query, device, reached)
            lines += (
                ListEntry(row_id, updated, bool(host), summary.decode(errors="replace"))
                for _, row_id, updated, host, summary in part
            )
            if len(part) < LINES_AT_ONCE:
                return sorted(lines, key=lambda line: line.updated, reverse=True)
            reached = part[-1][0]

    async def _ids(self, query: str, *values: object) -> list[str]:
        return [row_id for (row_id,) in await self._query(query, *values)]

    async def _query(self, statement: str, *values: object) -> list[Any]:
        return await self._database.run(lambda db: db.execute(statement, values).fetchall())


def _usage_of(game: SavedGame, labels: Labels) -> Item:
    texts, is_lobby = (game.table, game.record, game.past, labels.summary), labels.phase == "lobby"
    return Item("game", game.id, labels.host, texts, not game.revision, labels.is_played, is_lobby)


def _save_game(db: Connection, game: SavedGame, labels: Labels) -> None:
    """A move writes one short row: members, codes and the past are written only if they change."""
    row = vars(game) | vars(labels)
    if not (game.revision and db.execute(f'{_UPDATE_GAME} AND "table" = :table', row).rowcount):
        _write(db, _UPDATE_GAME if game.revision else _INSERT_GAME, row)
        db.execute("DELETE FROM members WHERE game = :id", row)
        members = [(device, game.id, device == labels.host) for device in labels.devices]
        db.executemany("INSERT INTO members VALUES (?, ?, ?)", members)
        db.execute("DELETE FROM codes WHERE game = :id", row)
        db.executemany("INSERT INTO codes VALUES (?, ?)", [(c, game.id) for c in labels.codes])
    db.execute(_SAVE_PAST if game.past else "DELETE FROM pasts WHERE game = :id", row)


def _write(db: Connection, statement: str, row: dict[str, Any]) -> None:
    if not db.execute(statement, row).rowcount:
        raise StaleWriteError("changed_elsewhere")


def _decoded(texts: list[bytes], if_damaged: str) -> list[str]:
    try:
        return [text.decode() for text in texts]
    except UnicodeError as error:
        raise StorageError(if_damaged) from error
