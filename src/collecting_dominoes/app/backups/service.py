"""Saving a backup, and restoring one."""

from dataclasses import dataclass, field

from typing_extensions import TypedDict

from collecting_dominoes.app.backups.restoring import restore_games, restore_sheets, unpack
from collecting_dominoes.app.backups.saving import make_backup
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.locks import Locks
from collecting_dominoes.app.players.service import Players
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.sheets.service import Sheets
from collecting_dominoes.app.store import Store
from collecting_dominoes.app.workers import Workers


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
        backup, game_entries, sheet_entries = await self._workers.run("low", unpack, file)
        async with self._locks[caller.device.id]:
            await self._players.bring_in(caller, backup.players)
            games = await restore_games(game_entries, caller, self._rooms, self._workers)
            sheets = await restore_sheets(
                sheet_entries, caller, self._store, self._sheets, self._workers
            )
        return {
            "games": games.count("added"),
            "sheets": sheets.count("added"),
            "damaged": (games + sheets).count("damaged"),
            "settings": backup.settings,
        }
