"""Who is listening to each room, and waking them when it changes."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from collecting_dominoes.server.room import Room

HEARTBEAT_SECONDS = 5.0


@dataclass(eq=False)
class Stream:
    """A view holds the whole round, so a slow listener needs only the latest: nothing queues."""

    device: str
    news: asyncio.Event = field(default_factory=asyncio.Event)

    async def has_news(self) -> bool:
        """Wait for a change. False means that it is time for a heartbeat."""
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await self.news.wait()
        except TimeoutError:
            return False
        self.news.clear()
        return True


class Streams:
    def __init__(self) -> None:
        self.closing = False
        self._by_room: defaultdict[str, set[Stream]] = defaultdict(set)

    @contextmanager
    def listen(self, game_id: str, device: str) -> Iterator[Stream]:
        stream = Stream(device)
        stream.news.set()
        self._by_room[game_id].add(stream)
        try:
            yield stream
        finally:
            self._by_room[game_id].remove(stream)
            if not self._by_room[game_id]:
                del self._by_room[game_id]

    def wake(self, game_id: str, _: Room | None = None) -> None:
        for stream in self._by_room.get(game_id, ()):
            stream.news.set()

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self.closing = True
        for game_id in self._by_room:
            self.wake(game_id)
