"""Who is listening to each room, and waking them when it changes."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

from collecting_dominoes.app import limits
from collecting_dominoes.app.errors import LimitError
from collecting_dominoes.app.rooms.room import Room

HEARTBEAT_SECONDS = 4.0


class Stream:
    """A view holds the whole round, so a slow listener needs only the latest: nothing queues."""

    def __init__(self, device: str, seat: int | None) -> None:
        self.device, self.seat = device, seat
        self.is_open = self.is_quiet = True
        self._changed = True
        self._stirred = asyncio.Event()

    def wake(self, *, changed: bool) -> None:
        self._changed |= changed
        self.is_quiet &= not changed
        self._stirred.set()

    async def __aiter__(self) -> AsyncIterator[bool]:
        """True for a change, and false when it is only time for a heartbeat."""
        while self.is_open:
            changed, self._changed = self._changed, False
            self._stirred.clear()
            yield changed
            await self._stirred.wait()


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

    def wake(self, game_id: str, _: Room | None = None) -> None:
        for stream in self._by_room.get(game_id, ()):
            stream.wake(changed=True)

    async def keep_beating(self) -> None:
        """A page that hears nothing for long knows that its link has died."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            for stream in list(self._all()):
                was_quiet, stream.is_quiet = stream.is_quiet, True
                if was_quiet:
                    stream.wake(changed=False)
                    await asyncio.sleep(0)  # Moves must not queue behind a thousand heartbeats.

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        for stream in self._all():
            stream.is_open = False
            stream.wake(changed=False)

    def _all(self) -> Iterator[Stream]:
        return (stream for streams in self._by_room.values() for stream in streams)
