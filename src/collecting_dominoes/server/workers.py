"""Runs slow work, such as the expert's search, in worker processes.

A thread would share the interpreter with the event loop, and slow every game.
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
from functools import partial
from multiprocessing.connection import Connection
from typing import ParamSpec, TypeVar

from collecting_dominoes.app.locks import Locks
from collecting_dominoes.app.workers import Priority
from collecting_dominoes.server.sender import sender

P = ParamSpec("P")
T = TypeVar("T")

PROCESSES = 2
"""In each pool. A device, or on a public server an address, gets one at a time."""

if sys.platform == "linux":  # There, workers can be forked from one that has done its imports.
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
        return job() if priority == "inline" else await self._pools[priority].run(job)

    def close(self) -> None:
        for pool in self._pools.values():
            pool.close()


class _Pool:
    """No process is started until there is a job."""

    def __init__(self, niceness: int) -> None:
        self._read_end, self._write_end = _processes.Pipe(duplex=False)
        self._new_pool = partial(
            ProcessPoolExecutor, PROCESSES, _processes, _start_worker, (self._read_end, niceness)
        )
        self._pool: ProcessPoolExecutor | None = None
        self._sender_locks, self._slots = Locks(), asyncio.Semaphore(PROCESSES)

    async def run(self, work: Callable[[], T]) -> T:
        """Only each sender's next job is queued, so senders are served in rotation."""
        device, address = sender.get()
        async with self._sender_locks[device if address is None else address], self._slots:
            for _ in range(2):
                with suppress(BrokenProcessPool, OSError):  # One was killed, or would not start.
                    return await self._send(work)
                if self._write_end.closed:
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
        self._write_end.close()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._read_end.close()


def _start_worker(server_pipe: Connection, niceness: int) -> None:
    """Leave Ctrl-C and the processor to the server, and end when it does, even if it is killed."""

    def exit_with_the_server() -> None:
        try:
            server_pipe.recv_bytes()
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_the_server, daemon=True).start()
    if sys.platform == "win32":
        import ctypes
        from subprocess import BELOW_NORMAL_PRIORITY_CLASS

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)
