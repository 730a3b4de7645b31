"""All the rooms. Every change passes here: one at a time, to the store, then to the players."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from collecting_dominoes.app import limits
from collecting_dominoes.app.errors import ForbiddenError, LimitError, NotFoundError, StorageError
from collecting_dominoes.app.identity import Caller, Device
from collecting_dominoes.app.locks import Locks, retried
from collecting_dominoes.app.rooms import rematches
from collecting_dominoes.app.rooms.cache import RoomCache
from collecting_dominoes.app.rooms.invitations import random_code
from collecting_dominoes.app.rooms.room import Room, Table
from collecting_dominoes.app.store import Listed, OvertakenError, SavedGame, Store
from collecting_dominoes.app.workers import Workers

Move = Callable[[Room], Room]


class Rooms:
    def __init__(self, store: Store, workers: Workers) -> None:
        self._store, self._cache = store, RoomCache(store, workers)
        self.listeners, self.forget = self._cache.listeners, self._cache.forget
        self._locks = Locks()

    async def find(self, game_id: str) -> Room:
        """A game, with those who are in its series now."""
        room = await self._cache.get(game_id)
        if room.table.rematch:
            with suppress(StorageError):  # A later game that is damaged must not shut this one.
                latest = await self.latest(game_id)
                return rematches.with_table_of(latest, await self._cache.get(game_id))
        return room

    async def latest(self, game_id: str) -> Room:
        """The game that the series of this one has reached."""
        room = await self._cache.get(game_id)
        while following := await self._following(room):
            if rematches.are_joined(room, following):
                room = following
            else:
                await self._join(room.id, following.id)
                room = await self._cache.get(room.id)
        return room

    async def listed(self, device: Device) -> list[Listed]:
        return await self._store.games_of(device.id)

    async def waiting_for_a_bot(self) -> list[str]:
        return await self._store.games_waiting_for_a_bot()

    async def with_code(self, code: str) -> Room:
        if not (game_id := await self._store.game_with_code(code)):
            raise NotFoundError("no_such_code")
        return await self.latest(game_id)

    async def free_code(self) -> str:
        while await self._store.game_with_code(code := random_code()):
            pass
        return code

    async def open(self, room: Room, updated: float | None = None) -> Room:
        await self._check_space()
        is_lobby = room.match.phase == "lobby"
        if is_lobby and await self._store.count("lobbies") >= limits.MOST_LOBBIES:
            raise LimitError("too_many_lobbies")
        return await self._cache.add(room, updated or time.time())

    async def _check_space(self) -> None:
        if await self._store.count("games") >= limits.MOST_GAMES:
            raise LimitError("too_many_stored", limit=limits.MOST_GAMES)

    @retried
    async def change(self, game_id: str, move: Move) -> Room:
        """Apply `move` to the game as it stands. If that or the save fails, nothing has changed."""
        async with self._locks[game_id]:
            return await self._apply(move, await self._cache.get(game_id))

    @retried
    async def change_latest(self, game_id: str, move: Move) -> Room:
        """Change the latest game of a series, whichever of its games is named."""
        latest = await self.latest(game_id)
        async with self._locks[latest.id]:
            if latest is not await self._cache.get(latest.id):  # A rematch may have followed it.
                raise OvertakenError("changed_elsewhere")
            return await self._apply(move, latest)

    async def _apply(self, move: Move, before: Room) -> Room:
        after = move(before)
        return before if after == before else await self._cache.save(after)

    @retried
    async def rematch(self, game_id: str) -> Room:
        """The game that follows a finished one. However many players ask, there is only one."""
        async with await self._series_lock(game_id), self._locks[game_id]:
            old = await self._cache.get(game_id)
            if following := await self._following(old):
                return following
            old, new = rematches.play_again(old)
            await self._check_space()
            await self._cache.save(old, new)
            return new

    async def delete(self, game_id: str, caller: Caller) -> None:
        try:
            (await self.find(game_id)).for_host(caller)
        except (ForbiddenError, StorageError):
            # A game is theirs to delete if their list says so, even one that no longer opens.
            games = await self._store.games_of(caller.device.id)
            if not any(game.id == game_id and game.is_host for game in games):
                raise
        deleted = None
        async with await self._series_lock(game_id):
            async with self._locks[game_id]:
                with suppress(StorageError):
                    deleted = await self._cache.get(game_id)
                await self._cache.remove(game_id)
            if deleted:
                await self._close_gap(deleted)

    async def close_lobbies(self, idle_since: float) -> None:
        for game_id in await self._store.idle_lobbies(idle_since):
            async with self._locks[game_id]:
                lobby = await self._store.game(game_id)
                # It may have just begun.
                if lobby and lobby.updated < idle_since and not _is_awaited(lobby):
                    await self._cache.remove(game_id)

    async def _series_lock(self, game_id: str) -> asyncio.Lock:
        """Held while a game joins or leaves a series, and taken before any game's own lock."""
        with suppress(StorageError):
            game_id = (await self._cache.get(game_id)).table_id
        return self._locks[f"series {game_id}"]

    async def _following(self, room: Room) -> Room | None:
        with suppress(NotFoundError):
            return await self._cache.get(room.table.rematch) if room.table.rematch else None
        return None

    async def _join(self, old: str, new: str) -> None:
        async with self._locks[old], self._locks[new]:
            with suppress(OvertakenError):
                rooms = await self._cache.get(old), await self._cache.get(new)
                await self._cache.amend(*rematches.joined(*rooms))

    async def _close_gap(self, deleted: Room) -> None:
        for game_id in reversed(deleted.table.earlier):
            with suppress(NotFoundError, StorageError):
                await self.change(game_id, partial(rematches.without, deleted))
                return


def _is_awaited(lobby: SavedGame) -> bool:
    """A named lobby's code may have been printed days ahead."""
    with suppress(ValueError):
        table = Table.model_validate_json(lobby.table)
        return bool(table.name and table.code)
    return False
