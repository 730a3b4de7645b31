"""The open event streams of each room, which are woken when it changes."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress

from collecting_dominoes.app import limits
from collecting_dominoes.app.errors import LimitError
from collecting_dominoes.app.rooms.room import Room

HEARTBEAT_SECONDS = 4.0
"""A page that hears nothing for much longer knows that its connection has died."""


class Stream:
    """A view holds the whole round, so a slow listener needs only the latest: nothing queues."""

    def __init__(self, device: str, seat: int | None) -> None:
        self.device, self.seat = device, seat
        self.is_open = True
        self.changed = asyncio.Event()
        self.changed.set()

    async def __aiter__(self) -> AsyncIterator[bool]:
        """True for a change, and false when it is only time for a heartbeat."""
        while self.is_open:
            changed = self.changed.is_set()
            self.changed.clear()
            yield changed
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await self.changed.wait()


class Streams:
    def __init__(self) -> None:
        self._count = 0
        self._by_room: defaultdict[str, set[Stream]] = defaultdict(set)

    @contextmanager
    def listen(self, game_id: str, device: str, seat: int | None) -> Iterator[Stream]:
        alike = sum(other.seat == seat for other in self._by_room.get(game_id, ()))
        most = limits.MOST_WATCHERS if seat is None else limits.MOST_STREAMS_A_SEAT
        if alike >= most or self._count >= limits.MOST_STREAMS:
            raise LimitError("too_many_streams")
        stream = Stream(device, seat)
        self._by_room[game_id].add(stream)
        self._count += 1
        try:
            yield stream
        finally:
            self._count -= 1
            self._by_room[game_id].remove(stream)
            if not self._by_room[game_id]:
                del self._by_room[game_id]

    def devices(self, game_id: str) -> set[str]:
        return {stream.device for stream in self._by_room.get(game_id, ())}

    def wake(self, game_id: str, room: Room | None = None) -> None:
        """Earlier games show the table as it is now, so their streams are woken too."""
        for each in room.games if room else (game_id,):
            for stream in self._by_room.get(each, ()):
                stream.changed.set()

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        for streams in self._by_room.values():
            for stream in streams:
                stream.is_open = False
                stream.changed.set()
