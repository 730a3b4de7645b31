"""Adding a backup's games and sheets to those that are here.

Nothing is lost and nothing is doubled: of two copies of one thing, the one that has gone further
is kept, and if each has gone on without the other, both are.
"""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import Literal

from collecting_dominoes.app.backups.batches import map_in_batches
from collecting_dominoes.app.backups.file import Backup, Entry, copy_id, origin, read_backup
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.sheets.service import Sheets
from collecting_dominoes.app.sheets.stored import Encoded, decode, encode, summary_of
from collecting_dominoes.app.store import SavedSheet, Store
from collecting_dominoes.app.workers import Pickled, Workers
from collecting_dominoes.errors import DominoError
from collecting_dominoes.match import Match
from collecting_dominoes.match.record import from_record
from collecting_dominoes.sheets import Sheet

Outcome = Literal["added", "here", "damaged"]


def unpack(file: bytes) -> tuple[Backup, list[str], list[str]]:
    """A backup's games and sheets come apart from it as text, which is cheap to pass about."""
    backup = read_backup(file)
    games = [json.dumps(vars(entry)) for entry in backup.games]
    sheets = [json.dumps(vars(entry)) for entry in backup.sheets]
    return backup.model_copy(update={"games": [], "sheets": []}), games, sheets


async def restore_games(
    entries: list[str], caller: Caller, rooms: Rooms, workers: Workers
) -> list[Outcome]:
    copies = defaultdict(list)
    for game in await rooms.listed(caller.device):
        copies[origin(game.id)].append(game.id)

    async def restore(original: str, updated: float, pickled: Pickled[Match]) -> Outcome:
        await asyncio.sleep(0)  # Let other requests run between two games.
        match, here = pickled.open(), []
        for game_id in copies[original]:
            with suppress(DominoError):  # A damaged copy counts as none.
                here.append(await rooms.find(game_id))
        if any(_game_covers(room.match, match) for room in here):
            return "here"
        for room in here:
            if room.table.devices == {caller.device.id} and _game_covers(match, room.match):
                await rooms.change(room.id, partial(_caught_up, match))
                return "added"
        room = Room.hosted_by(caller.device, match, copy_id(original))
        await rooms.open(room, min(updated, time.time()))
        copies[original].append(room.id)
        return "added"

    games = map_in_batches(workers, _read_game, entries)
    return [await restore(*game) if game else "damaged" async for game in games]


async def restore_sheets(
    entries: list[str], caller: Caller, store: Store, sheets: Sheets, workers: Workers
) -> list[Outcome]:
    copies = defaultdict(list)
    for listed in await store.sheets_of(caller.device.id):
        copies[origin(listed.id)].append(listed)

    async def restore(original: str, updated: float, sheet: Encoded, rounds: int) -> Outcome:
        here = []
        for line in map(summary_of, copies[original]):
            with suppress(DominoError):
                own = await sheets.find(line["id"], caller)
                here.append((line, own, *await workers.run("low", _compare, sheet, own)))
        # A later copy that is no shorter has been corrected, and the old scores are not wanted.
        if any(line["updated"] >= updated and line["rounds"] >= rounds for line, *_ in here):
            return "here"
        for line, own, differs, is_behind, _ in here:
            is_outdated = line["restored"] and line["updated"] < updated
            if differs and (is_outdated or is_behind):
                await sheets.replace(own, sheet, updated)
                return "added"
        if any(has_it_all for *_, has_it_all in here):
            return "here"
        await sheets.add(caller, sheet, copy_id(original), updated)
        return "added"

    read = map_in_batches(workers, _read_sheet, entries)
    return [await restore(*sheet) if sheet else "damaged" async for sheet in read]


def _read_game(text: str) -> tuple[str, float, Pickled[Match]] | None:
    with suppress(DominoError, ValueError):
        entry = Entry.model_validate_json(text)
        match = from_record(entry.content).resumed().needing_a_person()
        return entry.id, entry.updated, Pickled(match)
    return None


def _read_sheet(text: str) -> tuple[str, float, Encoded, int] | None:
    with suppress(DominoError, ValueError):
        entry = Entry.model_validate_json(text)
        sheet = Sheet.from_backup(entry.content)
        return entry.id, entry.updated, encode(sheet, restored=True), len(sheet.rounds)
    return None


def _caught_up(match: Match, room: Room) -> Room:
    """Seats stay as they are here, so that each is still held."""
    if not _game_covers(match, room.match):
        return room
    return room.with_match(replace(match, seats=room.match.seats))


def _game_covers(one: Match, other: Match) -> bool:
    """Whether `one` has all that has happened in `other`."""
    is_as_far = len(one.seats) == len(other.seats) and one.version >= other.version
    return is_as_far and all(
        mine.wall == theirs.wall and mine.actions[: len(theirs.actions)] == theirs.actions
        for mine, theirs in zip(one.rounds, other.rounds, strict=False)
    )


def _compare(restored: Encoded, own: SavedSheet) -> tuple[bool, bool, bool]:
    """Whether they differ, whether `restored` covers `own`, and whether `own` covers `restored`."""
    one, other = decode(restored.sheet), decode(own.sheet)
    return one != other, _sheet_covers(one, other), _sheet_covers(other, one)


def _sheet_covers(one: Sheet, other: Sheet) -> bool:
    """Whether `one` has every score of `other`, in the same place."""
    return all(
        theirs is None or mine == theirs
        for rows in zip_longest(one.rounds, other.rounds, fillvalue=())
        for mine, theirs in zip_longest(*rows)
    )
