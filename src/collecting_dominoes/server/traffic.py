"""Each address's share of a public server's time, connections and memory."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from collecting_dominoes.app.backups.file import LARGEST_BACKUP
from collecting_dominoes.app.errors import LimitError

API_SECONDS, FILE_SECONDS = 1 / 300, 1 / 1000
"""Between two requests. A school of 500 at play makes about 300 a second."""
UPLOAD_BYTES_A_SECOND = 10_000_000
MOST_OPEN = 3000
"""Waiting or being answered. The last to wait is still let in before the page gives up."""
MOST_BYTES_OPEN = LARGEST_BACKUP + 20_000_000


@dataclass
class _Queue:
    free_at: float = 0
    requests: int = 0
    size: int = 0


@dataclass
class Traffic:
    _queues: dict[str, _Queue] = field(default_factory=dict)

    @asynccontextmanager
    async def turn(self, address: str, seconds: float, size: int) -> AsyncIterator[None]:
        """Waits for this address's earlier requests to have had their time."""
        queue = self._queues.setdefault(address, _Queue())
        if queue.requests >= MOST_OPEN or queue.size + size > MOST_BYTES_OPEN:
            raise LimitError("too_busy", seconds=10)
        now = time.monotonic()
        wait = max(queue.free_at - now, 0)
        queue.free_at = now + wait + seconds + size / UPLOAD_BYTES_A_SECOND
        queue.requests, queue.size = queue.requests + 1, queue.size + size
        try:
            if wait:
                await asyncio.sleep(wait)
            yield
        finally:
            queue.requests, queue.size = queue.requests - 1, queue.size - size
            if not queue.requests:
                asyncio.get_running_loop().call_later(
                    queue.free_at - now + 1, self._forget, address
                )

    def _forget(self, address: str) -> None:
        queue = self._queues.get(address)
        if queue and not queue.requests and queue.free_at <= time.monotonic():
            del self._queues[address]
