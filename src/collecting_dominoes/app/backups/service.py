"""Saving a backup, and restoring one."""

from dataclasses import dataclass, field
from typing import Any, TypedDict

from collecting_dominoes.app.backups.gathering import gather, written
from collecting_dominoes.app.backups.restoring import restore_games, restore_sheets, unpack
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.locks import Locks
from collecting_dominoes.app.players.service import Players
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.sheets.service import Sheets
from collecting_dominoes.app.store import Store
from collecting_dominoes.app.workers import Workers


class Saved(TypedDict):
    """The page adds the settings, which it keeps."""

    backup: dict[str, Any]
    unscored: int
    damaged: int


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
        """A `Saved`, as JSON."""
        parts = await gather(caller, self._store, self._sheets, self._workers)
        return await self._workers.run("low", written, parts, await self._players.roster(caller))

    async def restore(self, caller: Caller, file: bytes) -> Restored:
        """If it is cut short, restoring the file again finishes the work."""
        backup, kept_games, kept_sheets = await self._workers.run("low", unpack, file)
        async with self._locks[caller.device.id]:
            await self._players.bring_in(caller, backup.players)
            games = await restore_games(kept_games, caller, self._rooms, self._workers)
            sheets = await restore_sheets(
                kept_sheets, caller, self._store, self._sheets, self._workers
            )
        return {
            "games": games.count("added"),
            "sheets": sheets.count("added"),
            "damaged": (games + sheets).count("damaged"),
            "settings": backup.settings,
        }
