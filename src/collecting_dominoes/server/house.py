"""All the rooms. Every change passes here: one at a time, to the disk, then to the players."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection
from weakref import WeakValueDictionary

from collecting_dominoes.server.invitations import random_code
from collecting_dominoes.server.keys import new_id
from collecting_dominoes.server.refusals import NotFoundError, StorageError
from collecting_dominoes.server.room import Caller, Room
from collecting_dominoes.server.storage import rooms as stored
from collecting_dominoes.server.storage.database import Database

ROOMS_IN_MEMORY = 1000

Listener = Callable[[str, Room | None], None]
"""Is told a room's id and its new state, once that is saved. A deleted room has no state."""


class House:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.listeners: list[Listener] = []
        self._recent: OrderedDict[str, Room] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def room(self, game_id: str) -> Room:
        if game_id not in self._recent:
            loaded = await self.database.run(lambda db: stored.load(db, game_id))
            self._remember(self._recent.get(game_id, loaded))
        return self._recent[game_id]

    async def room_with_code(self, code: str) -> Room:
        game_id = await self.database.run(lambda db: stored.with_code(db, code))
        if game_id is None:
            raise NotFoundError("no_such_code")
        return await self.room(game_id)

    async def free_code(self) -> str:
        def find(db: Connection) -> str:
            while stored.with_code(db, code := random_code()):
                pass
            return code

        return await self.database.run(find)

    async def open(self, room: Room) -> Room:
        await self.database.run(lambda db: stored.insert(db, room))
        return self._publish(room)

    async def change(self, game_id: str, move: Callable[[Room], Room]) -> Room:
        """Apply `move` to the latest room. If it raises, or the save fails, nothing has changed."""
        async with self._lock(game_id):
            before = await self.room(game_id)
            after = move(before)
            return before if after == before else await self._save(before, after)

    async def rematch(self, game_id: str) -> Room:
        """The game that follows a finished one. However many players ask, there is only one."""
        async with self._lock(game_id):
            old = await self.room(game_id)
            if old.company.rematch:
                with suppress(NotFoundError):
                    return await self.room(old.company.rematch)
            new = Room(new_id(), old.table.rematch(), old.company)
            new = new.with_company(invitations=(), rematch=None, is_lesson=False)
            await self._save(old, old.with_company(rematch=new.id), new)
            return new

    async def delete(self, game_id: str, caller: Caller) -> None:
        async with self._lock(game_id):
            try:
                (await self.room(game_id)).for_host(caller)
            except StorageError:  # A host can clear away a game that no longer opens.
                device = caller.device.id
                if not await self.database.run(lambda db: stored.is_host(db, game_id, device)):
                    raise
            await self._remove(game_id)

    async def close_lobbies(self, idle_since: float) -> None:
        def idle(db: Connection) -> list[str]:
            return stored.idle_lobbies(db, idle_since)

        for game_id in await self.database.run(idle):
            async with self._lock(game_id):
                if game_id in await self.database.run(idle):  # It may have just begun.
                    await self._remove(game_id)

    async def _remove(self, game_id: str) -> None:
        await self.database.run(lambda db: stored.delete(db, game_id))
        self._recent.pop(game_id, None)
        for listener in self.listeners:
            listener(game_id, None)

    async def _save(self, before: Room, after: Room, *new_rooms: Room) -> Room:
        after = replace(after, revision=before.revision + 1)

        def write(db: Connection) -> None:
            stored.update(db, before, after)
            for room in new_rooms:
                stored.insert(db, room)

        try:
            await self.database.run(write)
        except BaseException:
            self._recent.pop(before.id, None)  # Only the disk knows now whether it was written.
            raise
        for room in new_rooms:
            self._publish(room)
        return self._publish(after)

    def _publish(self, room: Room) -> Room:
        self._remember(room)
        for listener in self.listeners:
            listener(room.id, room)
        return room

    def _remember(self, room: Room) -> None:
        self._recent[room.id] = room
        self._recent.move_to_end(room.id)
        if len(self._recent) > ROOMS_IN_MEMORY:
            self._recent.popitem(last=False)

    def _lock(self, game_id: str) -> asyncio.Lock:
        return self._locks.setdefault(game_id, asyncio.Lock())
