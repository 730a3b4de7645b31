"""All the rooms. Every change passes here: one at a time, to the store, then to the listeners."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from collecting_dominoes.app import limits
from collecting_dominoes.app.errors import LimitError, NotFoundError, StorageError
from collecting_dominoes.app.identity import Device
from collecting_dominoes.app.locks import Locks, retried
from collecting_dominoes.app.rooms import stored
from collecting_dominoes.app.rooms.invitations import LENGTH, random_code
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.store import ListEntry, StaleWriteError, Store
from collecting_dominoes.app.workers import Workers

CACHED_ROOMS = 1000
SHORT_RECORD = 5000
"""Characters of a record that can be replayed inline: about five rounds."""

Change = Callable[[Room], Room]
Listener = Callable[[str, Room | None], None]
"""Is given a room's id and the room, once saved. None means that it is deleted, or not known."""


class Rooms:
    def __init__(self, store: Store, workers: Workers, code_length: int = LENGTH) -> None:
        self.listeners: list[Listener] = []
        self._store, self._workers, self._code_length = store, workers, code_length
        self._cache: OrderedDict[str, Room] = OrderedDict()
        self._locks = Locks()

    async def find(self, game_id: str) -> Room:
        """A game's room, with its table as that is now."""
        room = await self._get(game_id)
        if room.rematch:
            with suppress(StorageError):  # A later game that is damaged must not shut this one.
                table, room = (await self.latest(game_id)).table, await self._get(game_id)
                return replace(room, table=table.seen_from(room.table))
        return room

    async def latest(self, game_id: str) -> Room:
        """The latest room at this game's table."""
        room = await self._get(game_id)
        while rematch := await self._rematch_of(room):
            if rematch.table.earlier[: len(room.games)] == room.games:
                room = rematch
            else:
                await stored.upgrade_rematch(self._store, room, rematch)
                self.forget(room.id)
                self.forget(rematch.id)
                room = await self._get(room.id)
        return room

    async def with_code(self, code: str) -> Room:
        if not (game_id := await self._store.game_with_code(code)):
            raise NotFoundError("no_such_code")
        return await self.latest(game_id)

    async def free_code(self) -> str:
        while await self._store.game_with_code(code := random_code(self._code_length)):
            pass
        return code

    async def listed(self, device: Device) -> list[ListEntry]:
        return await self._store.games_of(device.id)

    async def waiting_for_a_bot(self) -> list[str]:
        return await self._store.games_waiting_for_a_bot()

    async def open(self, room: Room, updated: float | None = None) -> Room:
        is_lobby = room.match.phase == "lobby"
        if is_lobby and await self._store.count_lobbies() >= limits.MOST_LOBBIES:
            raise LimitError("too_many_lobbies")
        await self._store.save_games(stored.encode(room, updated or time.time()))
        return self._publish(room)

    async def change(self, game_id: str, change: Change) -> Room:
        """Apply `change` to the room as it stands. If that or the save fails, nothing changes."""
        async with await self._table_lock(game_id):
            return await self._apply(change, self._get, game_id)

    async def change_latest(self, game_id: str, change: Change) -> Room:
        """Change the latest room at this game's table."""
        async with await self._table_lock(game_id):
            return await self._apply(change, self.latest, game_id)

    @retried
    async def rematch(self, game_id: str) -> Room:
        """The room that follows a finished one. However many players ask, there is only one."""
        async with await self._table_lock(game_id):
            old = await self._get(game_id)
            if rematch := await self._rematch_of(old):
                return rematch
            old, new = old.play_again()
            await self._save(old, new)
            return new

    async def delete(self, game_id: str) -> None:
        """The other games at its table stay linked."""
        try:
            lock = await self._table_lock(game_id)
        except StorageError:  # It is damaged, so its table is not known.
            await self._remove(game_id)
            return
        async with lock:
            deleted = await self._get(game_id)
            await self._remove(game_id)
            for earlier in reversed(deleted.table.earlier):
                with suppress(NotFoundError, StorageError):
                    await self._apply(partial(Room.skipping, deleted=deleted), self._get, earlier)
                    return

    async def close_lobbies(self, idle_since: float) -> None:
        for game_id in await self._store.idle_lobbies(idle_since):
            async with self._locks[game_id]:  # A lobby is its table's first game.
                lobby = await self._store.game(game_id)  # It may have just begun.
                if lobby and lobby.updated < idle_since and not stored.is_reserved(lobby):
                    await self._remove(game_id)

    def forget(self, game_id: str) -> None:
        """Drop a room from the cache, because the store may differ. Listeners will ask again."""
        self._cache.pop(game_id, None)
        for listener in self.listeners:
            listener(game_id, None)

    async def _table_lock(self, game_id: str) -> asyncio.Lock:
        return self._locks[(await self._get(game_id)).table_id]

    async def _get(self, game_id: str) -> Room:
        if room := self._cache.get(game_id):
            return room
        if not (game := await self._store.game(game_id)):
            raise NotFoundError("no_such_game")
        if len(game.record) + len(game.past) > SHORT_RECORD:
            room = await self._workers.run("high", stored.decode, game)
            if await self._store.game(game_id) != game:  # It was changed or deleted meanwhile.
                return await self._get(game_id)
        return self._cache.get(game_id) or self._publish(room or stored.decode(game))

    async def _rematch_of(self, room: Room) -> Room | None:
        with suppress(NotFoundError):
            return await self._get(room.rematch) if room.rematch else None
        return None

    @retried
    async def _apply(
        self, change: Change, get: Callable[[str], Awaitable[Room]], game_id: str
    ) -> Room:
        after = change(before := await get(game_id))
        return before if after == before else await self._save(after)

    async def _save(self, changed: Room, *new: Room) -> Room:
        changed = changed.revised()
        try:
            await self._store.save_games(*(stored.encode(r, time.time()) for r in (changed, *new)))
        except StaleWriteError:
            self.forget(changed.id)
            raise
        except BaseException:
            self._cache.pop(changed.id, None)  # Only the store knows whether it was written.
            raise
        for room in new:
            self._publish(room)
        return self._publish(changed)

    def _publish(self, room: Room) -> Room:
        self._cache[room.id] = room
        self._cache.move_to_end(room.id)
        if len(self._cache) > CACHED_ROOMS:
            self._cache.popitem(last=False)
        for listener in self.listeners:
            listener(room.id, room)
        return room

    async def _remove(self, game_id: str) -> None:
        await self._store.delete_game(game_id)
        self.forget(game_id)
