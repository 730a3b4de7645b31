"""The load itself, the same for any server: tables of four, each making a move a second."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from statistics import median, quantiles
from typing import Protocol

import psutil

SEATS = 4
WARM_UP_SECONDS = 2
"""Processor time is counted from here, once connections are open and code is compiled."""
WAIT_SECONDS = 60


class RemoteTable(Protocol):
    def moves_seen(self, seat: int) -> AsyncIterator[int]:
        """How many moves a seat knows of: when it sits down, and each time that it is told."""

    async def move(self, number: int, seat: int, action: str) -> None: ...

    def close(self) -> None: ...


@dataclass
class Players:
    """One table's people. A delay runs from when a move was due until the last seat has it."""

    table: RemoteTable
    moves: int
    start: float = 0
    delays: dict[int, float] = field(default_factory=dict)
    _news: asyncio.Condition = field(default_factory=asyncio.Condition)

    async def listen(self, seat: int, seated: asyncio.Event) -> None:
        seen = 0
        async for count in self.table.moves_seen(seat):
            seated.set()
            for move in range(seen, count):
                self.delays[move] = time.perf_counter() - (self.start + move)
            async with self._news:
                self._news.notify()
            if (seen := count) == self.moves:
                return
        raise ConnectionError("A stream ended before the last move.")

    async def play(self, start: float) -> None:
        self.start = start
        for move in range(self.moves):
            await asyncio.sleep(start + move - time.perf_counter())
            await self.table.move(move, move // 2 % SEATS, "keep" if move % 2 else "draw")
            async with self._news:
                while move not in self.delays:
                    await self._news.wait()


@dataclass
class Figures:
    median_ms: float
    p99_ms: float
    processor_ms: float
    """The server's own time for one move, on all its threads and in the kernel."""


async def play(
    server: psutil.Process,
    tables: Sequence[RemoteTable],
    moves: int,
    meanwhile: Sequence[Callable[[float], Coroutine[None, None, None]]] = (),
) -> Figures:
    """Each of `meanwhile` is run alongside, and is told when the last move is due."""
    gc.collect()
    gc.disable()  # A pause here would be counted against the server.
    everyone = [Players(table, moves) for table in tables]
    async with asyncio.timeout(moves + WAIT_SECONDS), asyncio.TaskGroup() as tasks:
        for players in everyone:
            for seat in range(SEATS):
                tasks.create_task(players.listen(seat, seated := asyncio.Event()))
                await seated.wait()
        start = time.perf_counter() + 0.5
        for at, players in enumerate(everyone):
            tasks.create_task(players.play(start + at / len(tables)))
        for other in meanwhile:
            tasks.create_task(other(start + moves))
        await asyncio.sleep(start + WARM_UP_SECONDS - time.perf_counter())
        before, untimed = _seconds_used(server), sum(len(each.delays) for each in everyone)
    used = _seconds_used(server) - before
    gc.enable()
    for table in tables:
        table.close()
    delays = [1000 * delay for players in everyone for delay in players.delays.values()]
    processor_ms = 1000 * used / (len(delays) - untimed)
    return Figures(median(delays), quantiles(delays, n=100)[98], processor_ms)


def _seconds_used(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)
