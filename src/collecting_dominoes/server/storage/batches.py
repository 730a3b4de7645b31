"""One thread that does all the waiting jobs together, because a commit costs more than a job."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from sqlite3 import Connection
from typing import Any, TypeVar

T = TypeVar("T")
Job = Callable[[Connection], Any]

GATHERING_SECONDS = 0.01
"""How long a busy clerk lets jobs gather. A job that comes alone is done at once."""


class Batcher:
    """Jobs are done in order, and each succeeds or fails as it would have alone."""

    def __init__(self, transact: Callable[[Sequence[Job]], list[Any]]) -> None:
        """`transact` does all of the jobs that it is given, or raises and has done none."""
        self._transact = transact
        self._thread = ThreadPoolExecutor(1, "database")
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._working: asyncio.Task[None] | None = None

    async def do(self, job: Callable[[Connection], T]) -> T:
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, outcome))
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._work())
        return await outcome

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._settle(batch)
            if len(batch) > 1 or self._waiting:
                await asyncio.sleep(GATHERING_SECONDS)

    async def _settle(self, batch: Sequence[tuple[Job, asyncio.Future[Any]]]) -> None:
        """A batch that fails is halved, until the job that is to blame stands alone."""
        jobs, outcomes = zip(*batch, strict=True)
        try:
            results = await asyncio.wrap_future(self._thread.submit(self._transact, jobs))
        except Exception as error:
            if half := len(batch) // 2:
                await self._settle(batch[:half])
                await self._settle(batch[half:])
            elif not outcomes[0].cancelled():
                outcomes[0].set_exception(error)
        else:
            for outcome, result in zip(outcomes, results, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(result)
