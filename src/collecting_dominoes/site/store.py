"""The house's store, on the shelves that `browser/store.js` keeps in IndexedDB."""

import json
from collections.abc import Awaitable, Mapping
from typing import Any, Literal, Protocol

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.identity import Device
from collecting_dominoes.app.store import (
    Labels,
    Listed,
    OvertakenError,
    SavedGame,
    SavedRoster,
    SavedSheet,
)

DEVICE = Device("0" * 64)
"""Nobody else can reach this store, so its one device needs no secret."""

_CAUSES = {
    "QuotaExceededError": "storage_full",
    "VersionError": "storage_newer",
    # Each browser has its own way to say no, and one does not define `indexedDB` at all.
    "SecurityError": "storage_forbidden",
    "InvalidStateError": "storage_forbidden",
    "ReferenceError": "storage_forbidden",
    "UnknownError": "storage_unavailable",
}


class Shelves(Protocol):
    def ask(self, order: str, argument: str, /) -> Awaitable[str]: ...


class BrowserStore:
    def __init__(self, shelves: Shelves) -> None:
        self._shelves = shelves

    async def count(self, kind: Literal["games", "lobbies", "sheets"]) -> int:
        return int(await self._ask("count", kind))

    async def game(self, game_id: str) -> SavedGame | None:
        text = await self._ask("read", f"game:{game_id}")
        return SavedGame(*json.loads(text).values()) if text else None

    async def save_games(self, *games: tuple[SavedGame, Labels]) -> None:
        await self._write([_game_write(*each) for each in games])

    async def delete_game(self, game_id: str) -> None:
        await self._ask("remove", f"game:{game_id}")

    async def games_of(self, device: str) -> list[Listed]:
        return await self._find(f"games of {device}", device)

    async def game_with_code(self, code: str) -> str | None:
        return next((game.id for game in await self._find(f"code {code}")), None)

    async def games_waiting_for_a_bot(self) -> list[str]:
        return [game.id for game in await self._find("bot to move")]

    async def idle_lobbies(self, since: float) -> list[str]:
        return [game.id for game in await self._find("lobbies") if game.updated < since]

    async def sheet(self, sheet_id: str) -> SavedSheet | None:
        text = await self._ask("read", f"sheet:{sheet_id}")
        return SavedSheet(**json.loads(text)) if text else None

    async def sheet_pages(self, sheet: SavedSheet, numbers: range) -> dict[int, str]:
        wanted = {"key": f"sheet:{sheet.id}", "stamp": sheet.updated, "numbers": list(numbers)}
        if (texts := await self._ask("readParts", wanted)) is None:
            raise OvertakenError("changed_elsewhere")
        return {number: text for number, text in zip(numbers, texts, strict=True) if text}

    async def save_sheet(
        self, sheet: SavedSheet, replacing: float | None, pages: Mapping[int, str]
    ) -> None:
        label = {
            "key": f"sheet:{sheet.id}",
            "stamp": sheet.updated,
            "tags": ["sheets", f"sheets of {sheet.device}"],
            "line": [sheet.id, sheet.updated, sheet.device, sheet.summary],
        }
        text = json.dumps(vars(sheet))
        await self._write([{"label": label, "text": text, "replacing": replacing, "parts": pages}])

    async def delete_sheet(self, sheet_id: str, device: str) -> bool:
        if not (sheet := await self.sheet(sheet_id)) or sheet.device != device:
            return False
        await self._ask("remove", f"sheet:{sheet_id}")
        return True

    async def sheets_of(self, device: str) -> list[Listed]:
        return await self._find(f"sheets of {device}", device)

    async def roster(self, device: str) -> SavedRoster | None:
        text = await self._ask("read", f"roster:{device}")
        return SavedRoster(**json.loads(text)) if text else None

    async def save_roster(self, roster: SavedRoster) -> None:
        label = {"key": f"roster:{roster.device}", "stamp": roster.revision, "tags": []}
        text, replacing = json.dumps(vars(roster)), roster.revision - 1 or None
        await self._write([{"label": label, "text": text, "replacing": replacing}])

    async def _find(self, tag: str, device: str = "") -> list[Listed]:
        lines = sorted(await self._ask("find", tag), key=lambda line: line[1], reverse=True)
        return [Listed(name, updated, host == device, text) for name, updated, host, text in lines]

    async def _write(self, writes: list[dict[str, Any]]) -> None:
        if not await self._ask("write", writes):
            raise OvertakenError("changed_elsewhere")

    async def _ask(self, order: str, argument: object) -> Any:
        answer = json.loads(await self._shelves.ask(order, json.dumps(argument)))
        if failure := answer.get("failure"):
            raise StorageError(_CAUSES.get(failure, "storage_failed"), problem=failure)
        return answer.get("value")


def _game_write(game: SavedGame, labels: Labels) -> dict[str, Any]:
    tags = ["games", *(f"games of {device}" for device in labels.devices)]
    tags += [f"code {code}" for code in labels.codes]
    tags += ["lobbies"] * (labels.phase == "lobby") + ["bot to move"] * labels.bot_to_move
    line = [game.id, game.updated, labels.host, labels.summary]
    return {
        "label": {"key": f"game:{game.id}", "stamp": game.revision, "tags": tags, "line": line},
        "text": json.dumps(vars(game)),
        "replacing": game.revision - 1 if game.revision else None,
    }
