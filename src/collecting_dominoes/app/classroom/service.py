"""Opening, following, renaming and closing the tables that one device hosts."""

import asyncio
import itertools
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from collecting_dominoes.app.classroom.overview import HostedTable, Overview, name_of, overview
from collecting_dominoes.app.classroom.results import results
from collecting_dominoes.app.errors import NotFoundError, StorageError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.rooms.invitations import Invitation
from collecting_dominoes.app.rooms.presence import Presence
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.rooms.stored import summary_of
from collecting_dominoes.app.rooms.streams import Stream, Streams
from collecting_dominoes.app.store import ListEntry
from collecting_dominoes.app.trash.deletion import Deletion
from collecting_dominoes.app.trash.service import Trash
from collecting_dominoes.app.workers import Workers, read_list
from collecting_dominoes.errors import DominoError
from collecting_dominoes.match import Match, Options
from collecting_dominoes.messages import say
from collecting_dominoes.paper import printables
from collecting_dominoes.sheets.files import write_tabs

MOST_AT_ONCE = 20
PRINTED_CODE_SECONDS = 7 * 24 * 60 * 60
"""Long enough to print on Friday for Monday."""
PAUSE_SECONDS = 0.25
"""Between two overviews, however many moves a class makes."""

Overviews = AsyncIterator[list[Overview] | None]
"""All the tables after each change, and none when it is only time for a heartbeat."""


class Classroom:
    def __init__(
        self, rooms: Rooms, streams: Streams, presence: Presence, workers: Workers, trash: Trash
    ) -> None:
        self._rooms, self._streams = rooms, streams
        self._presence, self._workers, self._trash = presence, workers, trash
        self._followed: dict[Stream, set[str]] = {}
        """The games of each host who is following, so that a move costs no search of the store."""

    async def open(
        self, caller: Caller, count: int, options: Options, language: str
    ) -> list[Overview]:
        """Empty lobbies, which take the lowest free numbers. They all open, or none does."""
        taken = {hosted.name for hosted in await self._of(caller, language)}
        names = (say("tables.numbered", language, number=each) for each in itertools.count(1))
        opened = []
        try:
            for name in itertools.islice((name for name in names if name not in taken), count):
                code, expires = await self._rooms.free_code(), time.time() + PRINTED_CODE_SECONDS
                invitations = (Invitation(code=code, seat=None, expires=expires),)
                room = Room.hosted_by(caller.device, Match.lobby([], options))
                room = room.with_table(name=name, invitations=invitations)
                opened.append(await self._rooms.open(room))
        except DominoError:
            for room in opened:
                await self._rooms.delete(room.id)
            raise
        return self._overviews(await self._among({room.id for room in opened}, caller, language))

    async def rename(self, game_id: str, caller: Caller, name: str) -> None:
        def change(room: Room) -> Room:
            return room.for_host(caller).with_table(name=name)

        await self._rooms.change_latest(game_id, change)

    async def close(self, game_id: str, caller: Caller) -> None:
        """The latest game goes last, so that a failure leaves a table that can be closed again."""
        room = (await self._rooms.latest(game_id)).for_host(caller)
        games = await self._trash.stored_games(room.games)
        await self._trash.add(caller, Deletion(kind="table", games=games))
        for each in room.games:
            with suppress(NotFoundError):
                await self._rooms.delete(each)

    async def overview(self, caller: Caller, language: str) -> list[Overview]:
        return self._overviews(await self._of(caller, language))

    async def cards(self, caller: Caller, address: str, language: str) -> str:
        """A page to cut up, with a card for each table whose code is open."""
        tables = await self._of(caller, language)
        codes = [(each.name, code) for each in tables if (code := each.room.table.code)]
        return await self._workers.run("normal", printables.table_cards, language, address, codes)

    async def workbook(self, caller: Caller, language: str) -> bytes:
        return await self._workers.run("low", _workbook, await self._of(caller, language), language)

    @asynccontextmanager
    async def follow(self, caller: Caller, language: str) -> AsyncIterator[Overviews]:
        device = caller.device.id
        with self._streams.listen(f"tables of {device}", device, None) as stream:
            games = self._followed[stream] = set()
            try:
                games.update(await self._games(caller))
                yield self._changes(stream, caller, language)
            finally:
                del self._followed[stream]

    def on_change(self, game_id: str, room: Room | None = None) -> None:
        """Something has changed in this room, or in who is at it."""
        for stream, games in self._followed.items():
            if room and _is_hosted(room, stream.device):
                games.add(game_id)
            if game_id in games:
                stream.changed.set()
            if room and not _is_hosted(room, stream.device):
                games.discard(game_id)

    async def _changes(self, stream: Stream, caller: Caller, language: str) -> Overviews:
        games, sent = self._followed[stream], None
        async for _ in stream:  # A heartbeat too may find a change, such as a code that ran out.
            now = self._overviews(await self._among(set(games), caller, language))
            yield None if now == sent else now
            sent = now
            await asyncio.sleep(PAUSE_SECONDS)

    def _overviews(self, tables: list[HostedTable]) -> list[Overview]:
        return [overview(hosted, self._away(hosted.room)) for hosted in tables]

    def _away(self, room: Room) -> list[int]:
        """The host is not away from her own seats while she looks at this."""
        here, host = self._presence.here(room), room.table.host
        return [at for at, holder in room.people.items() if not here[at] and holder.device != host]

    async def _games(self, caller: Caller) -> set[str]:
        return await read_list(self._workers, _hosted_ids, await self._rooms.listed(caller.device))

    async def _of(self, caller: Caller, language: str) -> list[HostedTable]:
        return await self._among(await self._games(caller), caller, language)

    async def _among(self, games: set[str], caller: Caller, language: str) -> list[HostedTable]:
        """One game that is deleted or damaged must not hide the others."""
        tables = {}
        for game_id in games:
            with suppress(NotFoundError, StorageError):
                if _is_hosted(room := await self._rooms.latest(game_id), caller.device.id):
                    name = name_of(room, language)
                    tables[room.table_id] = HostedTable(room, name, await self._earlier(room))
        return sorted(tables.values(), key=_by_name)

    async def _earlier(self, room: Room) -> dict[int, Match]:
        games = {}
        for number, game_id in enumerate(room.table.earlier, start=1):
            with suppress(NotFoundError, StorageError):
                games[number] = (await self._rooms.find(game_id)).match
        return games


def _hosted_ids(lines: list[ListEntry]) -> set[str]:
    return {line.id for line in lines if line.is_host and summary_of(line)["is_shared_table"]}


def _is_hosted(room: Room, device: str) -> bool:
    return room.table.host == device and room.is_shared_table


def _by_name(hosted: HostedTable) -> tuple[str, str]:
    """Table 2 comes before Table 10."""
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(9), hosted.name.casefold())
    return padded, hosted.room.table_id


def _workbook(tables: list[HostedTable], language: str) -> bytes:
    return write_tabs(results(tables, language))
