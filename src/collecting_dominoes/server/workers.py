"""Long thoughts, in processes of their own.

A thread would share the interpreter with the event loop, and every table would feel it.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from multiprocessing.connection import Connection
from typing import ParamSpec, TypeVar

from collecting_dominoes.app.locks import Locks
from collecting_dominoes.app.workers import Priority

P = ParamSpec("P")
T = TypeVar("T")

PROCESSES = 2
"""In each lane. A device gets one at a time, so it can never fill a lane."""

asker = ContextVar("asker", default="")
"""The device whose request led to a thought."""

if sys.platform == "linux":  # There, helpers can start as copies of one that is ready.
    _processes = multiprocessing.get_context("forkserver")
    _processes.set_forkserver_preload([__name__])
else:
    _processes = multiprocessing.get_context("spawn")


class ProcessWorkers:
    """Each priority has a pool to itself, since a job cannot be interrupted."""

    def __init__(self) -> None:
        self._pools = {"high": _Pool(1), "normal": _Pool(4), "low": _Pool(7)}

    async def run(
        self, priority: Priority, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        job = partial(work, *args, **kwargs)
        return job() if priority == "inline" else await self._pools[priority].take_turn(job)

    def close(self) -> None:
        for pool in self._pools.values():
            pool.close()


class _Pool:
    """No process is started until there is something to think about."""

    def __init__(self, niceness: int) -> None:
        self._their_end, self._lifeline = _processes.Pipe(duplex=False)
        self._new_pool = partial(
            ProcessPoolExecutor, PROCESSES, _processes, _settle_in, (self._their_end, niceness)
        )
        self._pool: ProcessPoolExecutor | None = None
        self._askers, self._places = Locks(), asyncio.Semaphore(PROCESSES)

    async def take_turn(self, work: Callable[[], T]) -> T:
        """Only a device's next thought stands in the queue, so devices are served in rotation."""
        async with self._askers[asker.get()], self._places:
            for _ in range(2):
                with suppress(BrokenProcessPool, OSError):  # One was killed, or would not start.
                    return await self._send(work)
                if self._lifeline.closed:
                    raise asyncio.CancelledError
            return await asyncio.to_thread(work)  # A slow game is better than none.

    async def _send(self, work: Callable[[], T]) -> T:
        pool = self._pool = self._pool or self._new_pool()
        try:
            # Handing it over may have to wait for a process to start.
            return await asyncio.wrap_future(await asyncio.to_thread(pool.submit, work))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        self._lifeline.close()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._their_end.close()


def _settle_in(lifeline: Connection, niceness: int) -> None:
    """Leave Ctrl-C and the processor to the server, and end when it does, even if it is killed."""

    def follow_the_server() -> None:
        try:
            lifeline.recv_bytes()
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_the_server, daemon=True).start()
    if sys.platform == "win32":
        import ctypes
        from subprocess import BELOW_NORMAL_PRIORITY_CLASS

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)
