"""Puts back what was deleted."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from collecting_dominoes.app.errors import NotFoundError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.locks import Locks
from collecting_dominoes.app.players.service import Players
from collecting_dominoes.app.rooms import stored
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.sheets.service import Sheets
from collecting_dominoes.app.sheets.stored import Encoded
from collecting_dominoes.app.sheets.view import RoundRange
from collecting_dominoes.app.store import StaleWriteError, Store
from collecting_dominoes.app.trash.deletion import Deletion
from collecting_dominoes.app.trash.service import Trash
from collecting_dominoes.app.workers import Workers


@dataclass(frozen=True)
class Undo:
    _trash: Trash
    _store: Store
    _rooms: Rooms
    _sheets: Sheets
    _players: Players
    _workers: Workers
    _locks: Locks = field(default_factory=Locks)

    async def put_back(self, deletion_id: str, caller: Caller) -> None:
        async with self._locks[deletion_id]:
            deletion = await self._trash.find(deletion_id, caller)
            player = await self._players.add(caller, deletion.player) if deletion.player else None
            await self._put_games_back(deletion, player)
            if sheet := deletion.sheet:
                with suppress(StaleWriteError):  # An earlier try has put it back.
                    encoded = Encoded(sheet.summary, sheet.sheet)
                    await self._sheets.add(caller, encoded, sheet.id, sheet.updated)
            if deletion.removed and (sheet_id := deletion.sheet_id):
                if not (sheet := await self._store.sheet(sheet_id)):
                    raise NotFoundError("sheet_deleted")
                edit = deletion.removed.put_back
                await self._sheets.change(sheet_id, caller, sheet.revision, edit, RoundRange(0))
            await self._trash.forget(deletion_id)

    async def _put_games_back(self, deletion: Deletion, player: str | None) -> None:
        together = {game.id for game in deletion.games}
        for game in deletion.games:
            room = await self._workers.run("normal", stored.decode, game)
            room = replace(await self._fitted(room, together), player=player or room.player)
            with suppress(StaleWriteError):
                await self._rooms.open(replace(room, revision=0), game.updated)

    async def _fitted(self, room: Room, together: set[str]) -> Room:
        """Its table may have gone on without it, and its codes may be another's by now."""
        others = [each for each in room.table.earlier if each not in together]
        if not room.rematch and any([await self._store.game(each) for each in others]):
            return room.with_table(earlier=(), invitations=())
        codes = room.table.invitations
        free = [each for each in codes if not await self._store.game_with_code(each.code)]
        return room.with_table(invitations=tuple(free))
