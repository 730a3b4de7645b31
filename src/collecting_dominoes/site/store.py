"""The site's store. `browser/store.js` keeps its texts and their entries in IndexedDB."""

import json
from collections.abc import Awaitable
from typing import Any, Protocol, TypeVar

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.identity import Device
from collecting_dominoes.app.store import (
    Labels,
    ListEntry,
    SavedDeletion,
    SavedGame,
    SavedRoster,
    SavedSheet,
    StaleWriteError,
)

T = TypeVar("T")

DEVICE = Device("0" * 64)
"""Nobody else can reach this store, so its one device needs no secret."""

_CAUSES = {"VersionError": "storage_newer", "UnknownError": "storage_unavailable"}


class IndexedDb(Protocol):
    def ask(self, operation: str, argument: str, /) -> Awaitable[str]: ...


class BrowserStore:
    def __init__(self, database: IndexedDb) -> None:
        self._database = database

    async def game(self, game_id: str) -> SavedGame | None:
        return await self._read(SavedGame, f"game:{game_id}")

    async def save_games(self, *games: tuple[SavedGame, Labels]) -> None:
        await self._write(*(_game_write(*each) for each in games))

    async def delete_game(self, game_id: str) -> None:
        await self._ask("remove", f"game:{game_id}")

    async def games_of(self, device: str) -> list[ListEntry]:
        return await self._find(f"games of {device}", device)

    async def game_with_code(self, code: str) -> str | None:
        return next((game.id for game in await self._find(f"code {code}")), None)

    async def games_waiting_for_a_bot(self) -> list[str]:
        return [game.id for game in await self._find("bot to move")]

    async def count_lobbies(self) -> int:
        return len(await self._find("lobbies"))

    async def idle_lobbies(self, since: float) -> list[str]:
        return [game.id for game in await self._find("lobbies") if game.updated < since]

    async def sheet(self, sheet_id: str) -> SavedSheet | None:
        return await self._read(SavedSheet, f"sheet:{sheet_id}")

    async def save_sheet(self, sheet: SavedSheet) -> None:
        index_keys = [f"sheets of {sheet.device}"]
        listing = sheet.id, sheet.updated, sheet.device, sheet.summary
        await self._write(_write_of(f"sheet:{sheet.id}", sheet, index_keys, listing))

    async def delete_sheet(self, sheet_id: str, device: str) -> bool:
        if not (sheet := await self.sheet(sheet_id)) or sheet.device != device:
            return False
        await self._ask("remove", f"sheet:{sheet_id}")
        return True

    async def sheets_of(self, device: str) -> list[ListEntry]:
        return await self._find(f"sheets of {device}", device)

    async def roster(self, device: str) -> SavedRoster | None:
        return await self._read(SavedRoster, f"roster:{device}")

    async def save_roster(self, roster: SavedRoster) -> None:
        await self._write(_write_of(f"roster:{roster.device}", roster, [], None, first_revision=1))

    async def deletion(self, deletion_id: str) -> SavedDeletion | None:
        return await self._read(SavedDeletion, f"deletion:{deletion_id}")

    async def save_deletion(self, deletion: SavedDeletion) -> None:
        index_keys = ["deletions", f"deletions of {deletion.device}"]
        listing = deletion.id, deletion.updated, deletion.device, deletion.summary
        await self._write(_write_of(f"deletion:{deletion.id}", deletion, index_keys, listing))

    async def forget_deletion(self, deletion_id: str) -> None:
        await self._ask("remove", f"deletion:{deletion_id}")

    async def deletions_of(self, device: str) -> list[ListEntry]:
        return await self._find(f"deletions of {device}", device)

    async def old_deletions(self, before: float) -> list[str]:
        return [line.id for line in await self._find("deletions") if line.updated < before]

    async def _read(self, kind: type[T], key: str) -> T | None:
        text = await self._ask("read", key)
        return kind(**json.loads(text)) if text else None

    async def _find(self, index_key: str, device: str = "") -> list[ListEntry]:
        lines = [
            ListEntry(saved_id, updated, host == device, summary)
            for saved_id, updated, host, summary in await self._ask("find", index_key)
        ]
        return sorted(lines, key=lambda line: line.updated, reverse=True)

    async def _write(self, *writes: dict[str, Any]) -> None:
        if not await self._ask("write", writes):
            raise StaleWriteError("changed_elsewhere")

    async def _ask(self, operation: str, argument: object) -> Any:
        answer = json.loads(await self._database.ask(operation, json.dumps(argument)))
        if failure := answer.get("failure"):
            raise StorageError(_CAUSES.get(failure, "storage_failed"), problem=failure)
        return answer.get("value")


def _game_write(game: SavedGame, labels: Labels) -> dict[str, Any]:
    index_keys = [f"games of {device}" for device in labels.devices]
    index_keys += [f"code {code}" for code in labels.codes]
    if labels.phase == "lobby":
        index_keys.append("lobbies")
    if labels.bot_to_move:
        index_keys.append("bot to move")
    listing = game.id, game.updated, labels.host, labels.summary
    return _write_of(f"game:{game.id}", game, index_keys, listing)


def _write_of(
    key: str,
    saved: SavedGame | SavedSheet | SavedRoster | SavedDeletion,
    index_keys: list[str],
    listing: tuple[str, float, str, str] | None,
    first_revision: int = 0,
) -> dict[str, Any]:
    """A `Write`, as `store.js` defines it."""
    revision = 0 if isinstance(saved, SavedDeletion) else saved.revision
    return {
        "entry": {"key": key, "revision": revision, "indexKeys": index_keys, "listing": listing},
        "text": json.dumps(vars(saved)),
        "replacing": revision - 1 if revision > first_revision else None,
    }
