"""One change at a time: by a lock within a process, and by retrying between a site's tabs."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import wraps
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from collecting_dominoes.app.store import StaleWriteError

P = ParamSpec("P")
T = TypeVar("T")


def retried(work: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    """Run `work` again if another writer changed what it had read."""

    @wraps(work)
    async def until_done(*args: P.args, **kwargs: P.kwargs) -> T:
        while True:
            with suppress(StaleWriteError):
                return await work(*args, **kwargs)

    return until_done


class Locks:
    """A lock for each name, which lasts only while it is held or waited for."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())
