"""Making a backup of one device's games, sheets and players."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeVar

from pydantic_core import to_json
from typing_extensions import TypedDict

from collecting_dominoes.app.backups.batches import map_in_batches
from collecting_dominoes.app.backups.file import Backup, Entry, GameEntry, origin
from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.players.roster import Roster
from collecting_dominoes.app.rooms import stored
from collecting_dominoes.app.sheets.stored import decode
from collecting_dominoes.app.store import ListEntry, SavedGame, SavedSheet, Store
from collecting_dominoes.app.workers import Workers
from collecting_dominoes.match.record import as_record

T = TypeVar("T")


class SavedBackup(TypedDict):
    """A backup, and how many rounds and damaged things it leaves out. The page adds its own."""

    backup: Backup
    unscored: int
    damaged: int


class _Exported(NamedTuple):
    entry: str = ""
    """An `Entry` as JSON, if there is anything to save."""
    unscored: int = 0
    is_damaged: bool = False


async def make_backup(device: str, roster: Roster, store: Store, workers: Workers) -> bytes:
    """A `SavedBackup` as JSON. It reads the store, so as not to fill the cache of rooms."""
    origins = {player_id: player.origin for player_id, player in roster.players.items()}
    export_game = partial(_export_game, device, origins)
    games = await _export_all(await store.games_of(device), store.game, export_game, workers)
    sheets = await _export_all(await store.sheets_of(device), store.sheet, _export_sheet, workers)
    return await workers.run("low", _write, games, sheets, roster)


async def _export_all(
    lines: list[ListEntry],
    fetch: Callable[[str], Awaitable[T | None]],
    export: Callable[[T], _Exported],
    workers: Workers,
) -> list[_Exported]:
    found: list[T] = []
    damaged = []
    for line in lines:
        try:
            if saved := await fetch(line.id):
                found.append(saved)
        except StorageError as error:
            if not error.code.endswith("_damaged"):  # A failing store must not look empty.
                raise
            damaged.append(_Exported(is_damaged=True))
    return damaged + [each async for each in map_in_batches(workers, export, found)]


def _export_game(device: str, origins: dict[str, str], game: SavedGame) -> _Exported:
    """A round that is not scored is left out unless this device holds every person's seat."""
    try:
        room = stored.decode(game)
    except StorageError:
        return _Exported(is_damaged=True)
    match = room.match
    is_own = {holder.device for holder in room.table.holders if holder} == {device}
    public = match if is_own else match.without_secrets()
    entry = GameEntry(
        id=origin(game.id),
        updated=game.updated,
        content=as_record(public),
        is_lesson=room.is_lesson,
        stop=room.stop,
        player=origins.get(room.player or ""),
        challenger=room.challenger,
    )
    unscored = len(match.rounds) - len(public.rounds)
    return _Exported(entry.model_dump_json() if public.rounds else "", unscored)


def _export_sheet(sheet: SavedSheet) -> _Exported:
    try:
        content = decode(sheet.sheet).model_dump()
    except StorageError:
        return _Exported(is_damaged=True)
    entry = Entry(id=origin(sheet.id), updated=sheet.updated, content=content)
    return _Exported(entry.model_dump_json())


def _write(games: list[_Exported], sheets: list[_Exported], roster: Roster) -> bytes:
    backup = Backup(
        games=[GameEntry.model_validate_json(game.entry) for game in games if game.entry],
        sheets=[Entry.model_validate_json(sheet.entry) for sheet in sheets if sheet.entry],
        players=list(roster.players.values()),
    )
    unscored = sum(game.unscored for game in games)
    damaged = sum(each.is_damaged for each in games + sheets)
    return to_json(SavedBackup(backup=backup, unscored=unscored, damaged=damaged))
