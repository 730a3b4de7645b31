"""Deletes what strangers have left on a public server."""

import asyncio
import logging
import time
from contextlib import suppress

from collecting_dominoes.app.errors import NotFoundError
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.errors import DominoError
from collecting_dominoes.server.storage.store import SqliteStore

CHECK_SECONDS = 10 * 60

_log = logging.getLogger(__name__)


async def delete_expired(store: SqliteStore, rooms: Rooms, now: float) -> None:
    for kind, thing_id, device in await store.expired(now):
        if kind == "game":
            with suppress(NotFoundError):
                await rooms.delete(thing_id)
        elif kind == "sheet":
            await store.delete_sheet(thing_id, device)
        else:
            await store.delete_roster(device)


async def keep_deleting_expired(store: SqliteStore, rooms: Rooms) -> None:
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        try:
            await delete_expired(store, rooms, time.time())
        except DominoError as error:
            _log.warning("%s", error)
