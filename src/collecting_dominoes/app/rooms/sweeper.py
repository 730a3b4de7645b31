"""Closes lobbies that were left open. A game that has begun is never removed but by its host."""

import asyncio
import logging
import time

from collecting_dominoes.app.limits import LOBBY_IDLE_SECONDS
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.errors import DominoError

SWEEP_SECONDS = 10 * 60

_log = logging.getLogger(__name__)


async def keep_sweeping(rooms: Rooms) -> None:
    while True:
        try:
            await rooms.close_lobbies(idle_since=time.time() - LOBBY_IDLE_SECONDS)
        except DominoError as error:
            _log.warning("%s", error)
        await asyncio.sleep(SWEEP_SECONDS)
