"""Adding a backup's players, games and sheets to those that are here.

Content alone decides, never a clock. A copy is replaced only by one that holds all of it.
Otherwise both are kept.
"""

import asyncio
import json
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from collecting_dominoes.app.backups.batches import map_in_batches
from collecting_dominoes.app.backups.file import (
    Backup,
    Entry,
    GameEntry,
    copy_id,
    origin,
    read_backup,
)
from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.players.roster import Player
from collecting_dominoes.app.players.service import Players
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.sheets.service import Sheets
from collecting_dominoes.app.sheets.stored import Encoded, decode, encode
from collecting_dominoes.app.store import ListEntry, SavedSheet
from collecting_dominoes.app.workers import Pickled, Workers
from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.journey.lands import STOPS
from collecting_dominoes.match import Match
from collecting_dominoes.match.record import from_record
from collecting_dominoes.sheets import Sheet


def unpack(file: bytes) -> tuple[Backup, list[str], list[str]]:
    """A backup's games and sheets come apart from it as text, which is cheap to pass about."""
    backup = read_backup(file)
    games = [json.dumps(entry.model_dump()) for entry in backup.games]
    sheets = [json.dumps(vars(entry)) for entry in backup.sheets]
    return backup.model_copy(update={"games": [], "sheets": [], "cards": []}), games, sheets


@dataclass
class Restore:
    """One restore. What cannot be saved is passed over, so that all the rest is kept."""

    _caller: Caller
    _rooms: Rooms
    _sheets: Sheets
    _players: Players
    _workers: Workers
    counts: Counter[str] = field(default_factory=Counter)
    failure: DominoError | None = None
    _player_ids: dict[str, str | None] = field(default_factory=dict)

    async def players(self, players: list[Player]) -> None:
        for player in players:
            await self._count("players", self._player(player))

    async def games(self, entries: list[str], here: list[ListEntry]) -> None:
        copies = _by_origin(here)
        async for game in map_in_batches(self._workers, _read_game, entries):
            await asyncio.sleep(0)  # Let other requests run between two games.
            await self._count("games", game and self._game(*game, copies[game[0].id]))

    async def sheets(self, entries: list[str], here: list[ListEntry]) -> None:
        copies = _by_origin(here)
        async for sheet in map_in_batches(self._workers, _read_sheet, entries):
            await self._count("sheets", sheet and self._sheet(*sheet, copies[sheet[0].id]))

    async def _count(self, kind: str, is_new: Awaitable[bool] | None) -> None:
        if is_new is None:
            self.counts["damaged"] += 1
            return
        try:
            self.counts[kind] += await is_new
        except DominoError as error:
            self.failure = self.failure or error

    async def _player(self, player: Player) -> bool:
        self._player_ids[player.origin] = await self._players.add(self._caller, player)
        return not player.is_blank

    async def _game(self, entry: GameEntry, pickled: Pickled[Match], copies: list[str]) -> bool:
        match, device, here = pickled.open(), self._caller.device, []
        for game_id in copies:
            with suppress(DominoError):  # A damaged copy counts as none.
                here.append(await self._rooms.find(game_id))
        if any(room.match.holds_all_of(match) for room in here):
            return False
        for room in here:
            if room.table.devices == {device.id} and match.holds_all_of(room.match):
                caught_up = await self._rooms.change(room.id, partial(_caught_up, match))
                if caught_up.match.holds_all_of(match):  # A move may have come in between.
                    return True
        room = replace(
            Room.hosted_by(device, match, copy_id(entry.id)),
            is_lesson=entry.is_lesson,
            stop=entry.stop if entry.stop in STOPS else None,
            player=self._player_ids.get(entry.player or ""),
            challenger=entry.challenger,
        )
        await self._rooms.open(room, min(entry.updated, time.time()))
        copies.append(room.id)
        return True

    async def _sheet(self, entry: Entry, sheet: Encoded, copies: list[str]) -> bool:
        behind, updated = None, min(entry.updated, time.time())
        for sheet_id in copies:
            with suppress(StorageError):
                own = await self._sheets.find(sheet_id, self._caller)
                has_it_all, is_behind = await self._workers.run("low", _compare, own, sheet)
                if has_it_all:
                    return False
                behind = behind or (own if is_behind else None)
        if behind:
            await self._sheets.replace(behind, sheet, max(updated, behind.updated))
        else:
            copies.append(await self._sheets.add(self._caller, sheet, copy_id(entry.id), updated))
        return True


def _by_origin(lines: list[ListEntry]) -> defaultdict[str, list[str]]:
    copies = defaultdict(list)
    for line in lines:
        copies[origin(line.id)].append(line.id)
    return copies


def _read_game(text: str) -> tuple[GameEntry, Pickled[Match]] | None:
    with suppress(DominoError, ValueError):
        entry = GameEntry.model_validate_json(text)
        match = from_record(entry.content).resumed().needing_a_person()
        return entry.model_copy(update={"content": {}}), Pickled(match)
    return None


def _read_sheet(text: str) -> tuple[Entry, Encoded] | None:
    with suppress(DominoError, ValueError):
        entry = Entry.model_validate_json(text)
        return entry.model_copy(update={"content": {}}), encode(Sheet.from_backup(entry.content))
    return None


def _caught_up(match: Match, room: Room) -> Room:
    """Seats stay as they are here, so that each is still held."""
    if not match.holds_all_of(room.match):
        return room
    return room.with_match(replace(match, seats=room.match.seats))


def _compare(own: SavedSheet, restored: Encoded) -> tuple[bool, bool]:
    one, other = decode(own.sheet), decode(restored.sheet)
    return one.holds_all_of(other), other.holds_all_of(one)
