"""Deletes what strangers have left on a public server."""

from contextlib import suppress

from collecting_dominoes.app.errors import NotFoundError
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.server.storage.store import SqliteStore


async def delete_expired(store: SqliteStore, rooms: Rooms, now: float) -> None:
    for kind, item_id, device in await store.expired(now):
        if kind == "game":
            with suppress(NotFoundError):
                await rooms.delete(item_id)
        elif kind == "sheet":
            await store.delete_sheet(item_id, device)
        else:
            await store.delete_roster(device)
