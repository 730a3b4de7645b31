"""Runs slow work on the site, where all of Python is already in one web worker."""

import asyncio
import importlib
from collections.abc import Awaitable, Callable
from typing import ParamSpec, TypeVar

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.workers import Priority

P = ParamSpec("P")
T = TypeVar("T")

FetchPack = Callable[[str], Awaitable[bool | None]]
"""Installs the pack that has a module. False if it could not be fetched, None if none has it."""


class BrowserWorkers:
    """Fetches a later pack, such as numpy's, when a job turns out to need it."""

    def __init__(self, fetch_pack: FetchPack) -> None:
        self._fetch_pack = fetch_pack

    async def run(
        self, priority: Priority, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        if priority != "inline":
            await asyncio.sleep(0.02)  # A job holds the worker, so the tap's answer goes first.
        fetched = set()
        while True:
            try:
                return work(*args, **kwargs)
            except ModuleNotFoundError as missing:
                module = str(missing.name).partition(".")[0]
                if module in fetched or (arrived := await self._fetch_pack(module)) is None:
                    raise
                if not arrived:  # As with a store that fails, a computer waits and tries again.
                    raise StorageError("unreachable") from None
                fetched.add(module)
                importlib.invalidate_caches()
