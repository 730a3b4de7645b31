"""Work that is done now and then, such as closing idle lobbies."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from collecting_dominoes.errors import DominoError

PERIOD_SECONDS = 10 * 60

_log = logging.getLogger(__name__)


async def periodically(work: Callable[[], Awaitable[None]]) -> None:
    """At once, and then until it is cancelled. If it fails, the next time tries again."""
    while True:
        try:
            await work()
        except DominoError as error:
            _log.warning("%s", error)
        await asyncio.sleep(PERIOD_SECONDS)
