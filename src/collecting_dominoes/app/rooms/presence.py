"""Who is at each table now, and who has been away for a while. None of this is stored."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.rooms.room import Room

GRACE_SECONDS = 4.0
"""A page that reloads, or changes seats, is between two streams for less than this."""
AWAY_SECONDS = 30.0
FORGET_SECONDS = 10 * 60
CHECK_SECONDS = 1.0


@dataclass
class _DeviceStatus:
    """What is known of one device at one table."""

    heard: float
    streams: int = 0
    sends_heartbeats: bool = False
    """If so, it is away when they stop: a dead phone's stream can look open for minutes."""

    def silence(self, now: float) -> float:
        return 0 if self.streams and not self.sends_heartbeats else now - self.heard

    def is_away(self, now: float) -> bool:
        return self.silence(now) > AWAY_SECONDS

    def is_here(self, now: float) -> bool:
        return not self.is_away(now) and (self.streams > 0 or self.silence(now) < GRACE_SECONDS)


@dataclass
class _TableStatus:
    unseen: _DeviceStatus
    """Stands for each device that has not come since the first one did."""
    devices: dict[str, _DeviceStatus] = field(default_factory=dict)
    games: set[str] = field(default_factory=set)
    announced: tuple[list[bool], list[bool]] | None = None

    def of(self, device: str) -> _DeviceStatus:
        return self.devices.get(device, self.unseen)

    def state(self, now: float) -> tuple[list[bool], list[bool]]:
        here = [status.is_here(now) for status in self.devices.values()]
        return here, [status.is_away(now) for status in (self.unseen, *self.devices.values())]

    def is_deserted(self, now: float) -> bool:
        everyone = self.unseen, *self.devices.values()
        return not any(each.streams or each.silence(now) < FORGET_SECONDS for each in everyone)


class Presence:
    """A device is at a table while it looks at any of its games."""

    def __init__(self, wake: Callable[[str], None]) -> None:
        self._wake = wake
        self._tables: dict[str, _TableStatus] = {}

    @contextmanager
    def following(self, room: Room, caller: Caller) -> Iterator[None]:
        status = self._arrive(room, caller)
        status.streams += 1
        try:
            yield
        finally:
            if not status.is_away(now := time.monotonic()):
                status.heard = now
            status.streams -= 1

    def heartbeat(self, room: Room, caller: Caller) -> None:
        self._arrive(room, caller).sends_heartbeats = True

    def note_request(self, room: Room, caller: Caller) -> None:
        """Any request counts as presence, once the table has had a stream or a heartbeat."""
        if room.table_id in self._tables:
            self._arrive(room, caller)

    def devices_here(self, room: Room) -> set[str]:
        table, now = self._tables.get(room.table_id), time.monotonic()
        seen = table.devices if table else {}
        return {device for device, status in seen.items() if status.is_here(now)}

    def here(self, room: Room) -> list[bool]:
        """By seat: whether its device is here now."""
        here = self.devices_here(room)
        return [holder is not None and holder.device in here for holder in room.table.holders]

    def away(self, room: Room) -> list[int]:
        """The seats whose people have been gone for a while."""
        if not (table := self._tables.get(room.table_id)):
            return []
        holders, now = enumerate(room.table.holders), time.monotonic()
        return [seat for seat, held in holders if held and table.of(held.device).is_away(now)]

    def host_is_away(self, room: Room) -> bool:
        """A lobby waits for a host who has no seat: a teacher has other tables to see to."""
        table, status = room.table, self._tables.get(room.table_id)
        waits = not room.match.latest and (table.host_stays or not table.host_is_seated)
        return bool(status and not waits and status.of(table.host).is_away(time.monotonic()))

    async def keep_checking(self) -> None:
        """A device becomes away with no event, so poll for that and wake its table's streams."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            for table_id, table in list(self._tables.items()):
                now = time.monotonic()
                if table.is_deserted(now):
                    del self._tables[table_id]
                elif (state := table.state(now)) != table.announced:
                    table.announced = state
                    for game_id in table.games:
                        self._wake(game_id)
                    await asyncio.sleep(0)  # Let moves run in between.

    def _arrive(self, room: Room, caller: Caller) -> _DeviceStatus:
        now = time.monotonic()
        table = self._tables.get(room.table_id) or _TableStatus(unseen=_DeviceStatus(now))
        self._tables[room.table_id] = table
        table.games.add(room.id)
        status = table.devices.setdefault(room.device_of(caller), _DeviceStatus(now))
        status.heard = now
        return status
