"""Adding a backup's games and sheets to those that are here.

Nothing is lost and nothing is doubled: of two copies of one thing, the one that has gone further
is kept, and if each has gone on without the other, both are.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest
from typing import Any, Generic, Literal, TypeVar

from collecting_dominoes.app.backups.file import (
    AT_ONCE,
    Backup,
    Kept,
    copy_id,
    origin,
    read_backup,
)
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.sheets.binder import Binder
from collecting_dominoes.app.sheets.service import Sheets, summary_of
from collecting_dominoes.app.store import Store
from collecting_dominoes.app.workers import Pickled, Workers
from collecting_dominoes.errors import DominoError
from collecting_dominoes.match import Match
from collecting_dominoes.match.record import from_record
from collecting_dominoes.sheets import Sheet

T = TypeVar("T")

Outcome = Literal["added", "here", "damaged"]

Batches = list[Pickled[list[Kept]]]


@dataclass(frozen=True)
class Read(Generic[T]):
    """A game or a sheet of a backup. A damaged one has no content."""

    id: str
    updated: float
    content: T | None = None


def unpack(file: bytes) -> tuple[Backup, Batches, Batches]:
    """A backup without its games and sheets, and then those."""
    backup = read_backup(file)
    games, sheets = (
        [Pickled(all_[start : start + AT_ONCE]) for start in range(0, len(all_), AT_ONCE)]
        for all_ in (backup.games, backup.sheets)
    )
    return backup.model_copy(update={"games": [], "sheets": []}), games, sheets


async def restore_games(
    games: Batches, caller: Caller, rooms: Rooms, workers: Workers
) -> list[Outcome]:
    copies = defaultdict(list)
    for game in await rooms.listed(caller.device):
        copies[origin(game.id)].append(game.id)

    async def restore(kept: Read[Pickled[Match]]) -> Outcome:
        await asyncio.sleep(0)  # Tables move between one game and the next.
        if not kept.content:
            return "damaged"
        match, here = kept.content.open(), []
        for game_id in copies[kept.id]:
            with suppress(DominoError):  # A damaged copy is what a backup is for.
                here.append(await rooms.find(game_id))
        if any(_game_covers(room.match, match) for room in here):
            return "here"
        for room in here:
            if room.table.devices == {caller.device.id} and _game_covers(match, room.match):
                await rooms.change(room.id, partial(_caught_up, match))
                return "added"
        room = Room.hosted_by(caller.device, match, copy_id(kept.id))
        await rooms.open(room, min(kept.updated, time.time()))
        copies[kept.id].append(room.id)
        return "added"

    return [await restore(kept) async for kept in _read_each(games, _read_game, workers)]


async def restore_sheets(
    kept_sheets: Batches, caller: Caller, store: Store, sheets: Sheets, workers: Workers
) -> list[Outcome]:
    copies = defaultdict(list)
    for listed in await store.sheets_of(caller.device.id):
        copies[origin(listed.id)].append(listed)

    async def restore(kept: Read[Binder]) -> Outcome:
        if not (binder := kept.content):
            return "damaged"
        here = []
        for line in map(summary_of, copies[kept.id]):
            with suppress(DominoError):
                own = await sheets.whole(line["id"], caller)
                here.append((line, *await workers.run("low", _compare, binder, own)))
        # A later copy that is no shorter has been corrected, and the old scores are not wanted.
        rounds = binder.cover.rounds
        if any(line["updated"] >= kept.updated and line["rounds"] >= rounds for line, *_ in here):
            return "here"
        for line, differs, is_behind, _ in here:
            is_outdated = line["restored"] and line["updated"] < kept.updated
            if differs and (is_outdated or is_behind):
                await sheets.restore(line["id"], caller, binder, kept.updated, line["updated"])
                return "added"
        if any(has_it_all for *_, has_it_all in here):
            return "here"
        await sheets.restore(copy_id(kept.id), caller, binder, kept.updated, None)
        return "added"

    return [await restore(kept) async for kept in _read_each(kept_sheets, _read_sheet, workers)]


async def _read_each(
    batches: Batches, read: Callable[[dict[str, Any]], T], workers: Workers
) -> AsyncIterator[Read[T]]:
    for batch in batches:
        for each in await workers.run("low", _read_some, batch, read):
            yield each


def _read_some(batch: Pickled[list[Kept]], read: Callable[[dict[str, Any]], T]) -> list[Read[T]]:
    def one(kept: Kept) -> Read[T]:
        with suppress(DominoError, ValueError):
            return Read(kept.id, kept.updated, read(kept.content))
        return Read(kept.id, kept.updated)

    return list(map(one, batch.open()))


def _read_game(record: dict[str, Any]) -> Pickled[Match]:
    return Pickled(from_record(record).resumed().needing_a_person())


def _read_sheet(content: dict[str, Any]) -> Binder:
    return Binder.of(Sheet.checked_whole(content))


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


def _compare(kept: Binder, own: Binder) -> tuple[bool, bool, bool]:
    """Whether they differ, whether `kept` covers `own`, and whether `own` covers `kept`."""
    one, other = kept.whole(), own.whole()
    return one != other, _sheet_covers(one, other), _sheet_covers(other, one)


def _sheet_covers(one: Sheet, other: Sheet) -> bool:
    """Whether `one` has every score of `other`, in the same place."""
    return all(
        theirs is None or mine == theirs
        for rows in zip_longest(one.rounds, other.rounds, fillvalue=())
        for mine, theirs in zip_longest(*rows)
    )
