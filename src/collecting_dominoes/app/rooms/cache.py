"""Rooms as they are stored, with the recent ones at hand. Listeners hear of each that is saved."""

import time
from collections import OrderedDict
from collections.abc import Callable

from collecting_dominoes.app.errors import NotFoundError
from collecting_dominoes.app.rooms import stored
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.store import OvertakenError, SavedGame, Store
from collecting_dominoes.app.workers import Workers

ROOMS_IN_MEMORY = 1000
SHORT_RECORD = 5000
"""As much as can be played through at a glance: about five rounds."""

Listener = Callable[[str, Room | None], None]
"""Is told a room's id and its state, once that is saved. With none, it is gone or not known."""


class RoomCache:
    def __init__(self, store: Store, workers: Workers) -> None:
        self.listeners: list[Listener] = []
        self._store, self._workers = store, workers
        self._recent: OrderedDict[str, Room] = OrderedDict()

    async def get(self, game_id: str) -> Room:
        if room := self._recent.get(game_id):
            return room
        if not (game := await self._store.game(game_id)):
            raise NotFoundError("no_such_game")
        if len(game.record) + len(game.past) > SHORT_RECORD:
            room = await self._workers.run("high", _opened_ready, game)
            if await self._store.game(game_id) != game:  # It changed or went meanwhile.
                return await self.get(game_id)
        return self._recent.get(game_id) or self._publish(room or stored.opened(game))

    async def add(self, room: Room, updated: float) -> Room:
        await self._store.save_games(stored.saved(room, updated))
        return self._publish(room)

    async def amend(self, *rooms: Room) -> None:
        """Save these together. Nobody has played, so they keep their dates."""
        try:
            found = [(room, await self._store.game(room.id)) for room in rooms]
            games = (stored.saved(_revised(room), game.updated) for room, game in found if game)
            await self._store.save_games(*games)
        finally:
            for room in rooms:
                self.forget(room.id)

    def forget(self, game_id: str) -> None:
        """Only the store knows how this room stands now. Its listeners will ask again."""
        self._recent.pop(game_id, None)
        for listener in self.listeners:
            listener(game_id, None)

    async def remove(self, game_id: str) -> None:
        await self._store.delete_game(game_id)
        self.forget(game_id)

    async def save(self, changed: Room, *new: Room) -> Room:
        rooms = _revised(changed), *new
        try:
            await self._store.save_games(*(stored.saved(room, time.time()) for room in rooms))
        except OvertakenError:
            self.forget(changed.id)
            raise
        except BaseException:
            self._recent.pop(changed.id, None)  # Only the store knows whether it was written.
            raise
        for room in new:
            self._publish(room)
        return self._publish(rooms[0])

    def _publish(self, room: Room) -> Room:
        self._recent[room.id] = room
        self._recent.move_to_end(room.id)
        if len(self._recent) > ROOMS_IN_MEMORY:
            self._recent.popitem(last=False)
        for listener in self.listeners:
            listener(room.id, room)
        return room


def _revised(room: Room) -> Room:
    return Room(room.id, room.match, room.table, room.revision + 1)


def _opened_ready(game: SavedGame) -> Room:
    room = stored.opened(game)
    stored.saved(room, game.updated)  # A table remembers the sums and texts that this works out.
    return room
