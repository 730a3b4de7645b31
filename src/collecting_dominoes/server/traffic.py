"""Each address's share of a public server's time, connections and memory."""

import asyncio
import types
from collections.abc import Awaitable, Callable, Generator
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

from collecting_dominoes.app.backups.file import LARGEST_BACKUP
from collecting_dominoes.app.errors import LimitError

SHARE = 1 / 3
"""Of the event loop's time. A school of 500 at quick play needs about this much."""
BURST_SECONDS = 0.5
"""How much unused share an address keeps, so that a page loads at full speed."""
REQUEST_SECONDS, BYTE_SECONDS = 0.0003, 3e-8
"""What a request costs before it reaches us, and so cannot be timed."""
MOST_OPEN = 3000
"""Waiting or being answered."""
MOST_BYTES_OPEN = LARGEST_BACKUP + 20_000_000


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    free_at: float = 0
    requests: int = 0
    size: int = 0

    @property
    def wait(self) -> float:
        return self.free_at - perf_counter()

    def charge(self, seconds: float) -> None:
        self.free_at = max(self.free_at, perf_counter() - BURST_SECONDS) + seconds / SHARE


@dataclass
class Traffic:
    _queues: dict[str, _Queue] = field(default_factory=dict)

    async def run(self, address: str, size: int, answer: Callable[[], Awaitable[None]]) -> None:
        """Answer a request once its address has waited out what its earlier ones cost."""
        queue = self._queues.setdefault(address, _Queue())
        if queue.requests >= MOST_OPEN or queue.size + size > MOST_BYTES_OPEN:
            raise LimitError("too_busy", seconds=10)
        queue.requests, queue.size = queue.requests + 1, queue.size + size
        try:
            async with queue.lock:
                while queue.wait > 0:
                    await asyncio.sleep(queue.wait)
                queue.charge(REQUEST_SECONDS + size * BYTE_SECONDS)
            await _timed(answer(), queue.charge)
        finally:
            queue.requests, queue.size = queue.requests - 1, queue.size - size
            if not queue.requests:
                asyncio.get_running_loop().call_later(queue.wait + 1, self._forget, address)

    def _forget(self, address: str) -> None:
        queue = self._queues.get(address)
        if queue and not queue.requests and queue.wait < -BURST_SECONDS:
            del self._queues[address]


@types.coroutine
def _timed(work: Awaitable[None], charge: Callable[[float], None]) -> Generator[Any, Any, None]:
    """Await `work`, and charge for each stretch in which it runs. Its waits are free."""
    steps, error = work.__await__(), None
    while True:
        began = perf_counter()
        try:
            awaited = steps.throw(error) if error else next(steps)
        except StopIteration:
            return
        finally:
            charge(perf_counter() - began)
        try:
            error = yield awaited
        except BaseException as thrown:  # A cancellation is for `work` to handle.
            error = thrown
