"""Gathering a device's games and sheets into a backup, a few at a time."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from pydantic_core import to_json

from collecting_dominoes.app.backups.file import AT_ONCE, Backup, Kept, origin
from collecting_dominoes.app.errors import NotFoundError, StorageError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.players.roster import Roster
from collecting_dominoes.app.rooms import stored
from collecting_dominoes.app.sheets.binder import Binder
from collecting_dominoes.app.sheets.service import Sheets
from collecting_dominoes.app.store import Listed, SavedGame, Store
from collecting_dominoes.app.workers import Pickled, Workers
from collecting_dominoes.match.record import as_record

T = TypeVar("T")


@dataclass
class Part:
    games: list[Kept] = field(default_factory=list)
    sheets: list[Kept] = field(default_factory=list)
    unscored: int = 0
    damaged: int = 0


async def gather(
    caller: Caller, store: Store, sheets: Sheets, workers: Workers
) -> list[Pickled[Part]]:
    """Games are read from the store, so that those being played keep their place in memory."""
    parts = []

    async def take(
        lines: list[Listed],
        fetch: Callable[[str], Awaitable[T | None]],
        add: Callable[[Part, Listed, T], None],
    ) -> None:
        for start in range(0, len(lines), AT_ONCE):
            part, fetched = Part(), []
            for line in lines[start : start + AT_ONCE]:
                with _counting_damage(part):
                    if thing := await fetch(line.id):
                        fetched.append((line, thing))
            parts.append(await workers.run("low", _filled, part, fetched, add))

    await take(await store.games_of(caller.device.id), store.game, _add_game)
    whole_sheet = partial(sheets.whole, caller=caller)
    await take(await store.sheets_of(caller.device.id), whole_sheet, _add_sheet)
    return parts


def written(parcels: list[Pickled[Part]], roster: Roster) -> bytes:
    parts = [parcel.open() for parcel in parcels]
    backup = Backup(
        games=[game for part in parts for game in part.games],
        sheets=[sheet for part in parts for sheet in part.sheets],
        players=list(roster.players.values()),
    )
    unscored, damaged = sum(part.unscored for part in parts), sum(part.damaged for part in parts)
    return to_json({"backup": backup.model_dump(), "unscored": unscored, "damaged": damaged})


def _filled(
    begun: Part, fetched: list[tuple[Listed, T]], add: Callable[[Part, Listed, T], None]
) -> Pickled[Part]:
    part = Part(damaged=begun.damaged)
    for line, thing in fetched:
        with _counting_damage(part):
            add(part, line, thing)
    return Pickled(part)


def _add_game(part: Part, line: Listed, game: SavedGame) -> None:
    match = stored.opened(game).match
    public = match.without_secrets()
    part.unscored += len(match.rounds) - len(public.rounds)
    if public.rounds:
        part.games.append(Kept(id=origin(line.id), updated=line.updated, content=as_record(public)))


def _add_sheet(part: Part, line: Listed, binder: Binder) -> None:
    content = binder.whole().model_dump()
    part.sheets.append(Kept(id=origin(line.id), updated=line.updated, content=content))


@contextmanager
def _counting_damage(part: Part) -> Iterator[None]:
    """One damaged thing is left out. A store that fails must not pass for an empty one."""
    try:
        with suppress(NotFoundError):
            yield
    except StorageError as error:
        if not error.code.endswith("_damaged"):
            raise
        part.damaged += 1
