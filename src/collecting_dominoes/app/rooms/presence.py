"""Who is at each series now, and who has been away for a while. None of this is stored."""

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
LOOK_SECONDS = 1.0


@dataclass
class _Signs:
    """What is known of one device at one series."""

    heard: float
    streams: int = 0
    has_pulse: bool = False
    """A dead phone's stream can seem open for minutes, so a pulse is believed before a stream."""

    def silence(self, now: float) -> float:
        return 0 if self.streams and not self.has_pulse else now - self.heard

    def is_away(self, now: float) -> bool:
        return self.silence(now) > AWAY_SECONDS

    def is_here(self, now: float) -> bool:
        return not self.is_away(now) and (self.streams > 0 or self.silence(now) < GRACE_SECONDS)


@dataclass
class _Attendance:
    unseen: _Signs
    """Stands for each device that has not come since the first one did."""
    devices: dict[str, _Signs] = field(default_factory=dict)
    games: set[str] = field(default_factory=set)
    told: tuple[list[bool], list[bool]] | None = None

    def of(self, device: str) -> _Signs:
        return self.devices.get(device, self.unseen)

    def state(self, now: float) -> tuple[list[bool], list[bool]]:
        here = [signs.is_here(now) for signs in self.devices.values()]
        return here, [signs.is_away(now) for signs in (self.unseen, *self.devices.values())]

    def is_deserted(self, now: float) -> bool:
        everyone = self.unseen, *self.devices.values()
        return not any(each.streams or each.silence(now) < FORGET_SECONDS for each in everyone)


class Presence:
    """A device is at a series while it looks at any of its games."""

    def __init__(self, wake: Callable[[str], None]) -> None:
        self._wake = wake
        self._series: dict[str, _Attendance] = {}

    @contextmanager
    def following(self, room: Room, caller: Caller) -> Iterator[None]:
        signs = self._arrive(room, caller)
        signs.streams += 1
        try:
            yield
        finally:
            if not signs.is_away(now := time.monotonic()):
                signs.heard = now
            signs.streams -= 1

    def pulse(self, room: Room, caller: Caller) -> None:
        self._arrive(room, caller).has_pulse = True

    def hear(self, room: Room, caller: Caller) -> None:
        """Any request is a sign of life, at a series that somebody is following."""
        if room.table_id in self._series:
            self._arrive(room, caller)

    def here(self, room: Room) -> list[bool]:
        """By seat: whether its device is here now."""
        known, now = self._series.get(room.table_id), time.monotonic()
        seen = known.devices if known else {}
        here = {device for device, signs in seen.items() if signs.is_here(now)}
        return [holder is not None and holder.device in here for holder in room.table.holders]

    def away(self, room: Room) -> list[int]:
        """The seats whose people have been gone for a while."""
        if not (known := self._series.get(room.table_id)):
            return []
        holders, now = enumerate(room.table.holders), time.monotonic()
        return [seat for seat, held in holders if held and known.of(held.device).is_away(now)]

    def host_is_away(self, room: Room) -> bool:
        """A lobby waits for a host who has no seat: a teacher has other tables to see to."""
        table, known = room.table, self._series.get(room.table_id)
        waits = not room.match.latest and (table.host_stays or not table.host_is_seated)
        return bool(known and not waits and known.of(table.host).is_away(time.monotonic()))

    async def keep_looking(self) -> None:
        """Time alone makes a device away, so each series is told when that has happened."""
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            for table_id, known in list(self._series.items()):
                now = time.monotonic()
                if known.is_deserted(now):
                    del self._series[table_id]
                elif (state := known.state(now)) != known.told:
                    known.told = state
                    for game_id in known.games:
                        self._wake(game_id)
                    await asyncio.sleep(0)  # Moves must not queue behind everyone's news.

    def _arrive(self, room: Room, caller: Caller) -> _Signs:
        now = time.monotonic()
        known = self._series.get(room.table_id) or _Attendance(unseen=_Signs(now))
        self._series[room.table_id] = known
        known.games.add(room.id)
        signs = known.devices.setdefault(room.device_of(caller), _Signs(now))
        signs.heard = now
        return signs
