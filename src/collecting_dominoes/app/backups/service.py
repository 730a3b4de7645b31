"""Saving a backup, and restoring one."""

import asyncio
from dataclasses import dataclass, field

from typing_extensions import TypedDict

from collecting_dominoes.app.backups.restoring import Restore, unpack
from collecting_dominoes.app.backups.saving import make_backup
from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.locks import Locks
from collecting_dominoes.app.players.service import Players
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.sheets.service import Sheets
from collecting_dominoes.app.store import Store
from collecting_dominoes.app.workers import Workers
from collecting_dominoes.errors import DominoError


class Restored(TypedDict):
    """How many games and sheets were added or brought up to date."""

    games: int
    sheets: int
    damaged: int
    settings: dict[str, str | bool]


@dataclass(frozen=True)
class Backups:
    _store: Store
    _rooms: Rooms
    _sheets: Sheets
    _players: Players
    _workers: Workers
    _locks: Locks = field(default_factory=Locks)

    async def save(self, caller: Caller) -> bytes:
        """A `SavedBackup` as JSON."""
        roster = await self._players.roster(caller)
        return await make_backup(caller.device.id, roster, self._store, self._workers)

    async def restore(self, caller: Caller, file: bytes) -> Restored:
        """If it is cut short, restoring the file again finishes the work."""
        restore = Restore(caller, self._rooms, self._sheets, self._players, self._workers)
        device = caller.device.id
        try:
            backup, games, sheets = await self._workers.run("low", unpack, file)
            async with self._locks[device]:
                await restore.players(backup.players)
                await restore.games(games, await self._store.games_of(device))
                await restore.sheets(sheets, await self._store.sheets_of(device))
        except asyncio.CancelledError:  # The stopping server waits a moment for this answer.
            restore.failure = StorageError("server_stopping")
        except StorageError as error:
            restore.failure = error
        if restore.failure:
            raise _stopped(restore, restore.failure)
        return {
            "games": restore.counts["games"],
            "sheets": restore.counts["sheets"],
            "damaged": restore.counts["damaged"],
            "settings": backup.settings,
        }


def _stopped(restore: Restore, cause: DominoError) -> DominoError:
    """It has its cause's status and parameters, and says what was kept."""
    kept = {kind: restore.counts[kind] for kind in ("players", "games", "sheets")}
    return type(cause)(
        "restore_stopped", **cause.params | kept | {"cause": cause.code, "why": cause}
    )
