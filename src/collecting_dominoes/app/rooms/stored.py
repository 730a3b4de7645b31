"""A room as a store keeps it. The record is the game; the labels only help to find it."""

import json
from contextlib import suppress
from typing import Any, Literal, cast

from pydantic_core import to_json
from typing_extensions import TypedDict

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.table import Table
from collecting_dominoes.app.store import Labels, ListEntry, SavedGame, StaleWriteError, Store
from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.challenges import Challenger
from collecting_dominoes.match.fields import Model
from collecting_dominoes.match.record import read_parts, write_parts
from collecting_dominoes.match.state import Phase
from collecting_dominoes.match.views import SeatView


class GameSummary(TypedDict):
    id: str
    updated: float
    host: bool
    phase: Phase | Literal["damaged"]
    round: int
    rounds: int
    seats: list[SeatView]
    totals: list[int]
    winners: list[int]
    wall_count: int | None
    is_lesson: bool
    name: str
    is_shared_table: bool
    player: str | None
    """Whose game it is, of this device's players. One with several people is nobody's."""


class _StoredTable(Table):
    """One JSON object holds the table and the room's own fields."""

    model_config = Model.model_config

    rematch: str | None = None
    is_lesson: bool = False
    stop: str | None = None
    player: str | None = None
    challenger: Challenger | None = None


_ROOM_FIELDS = [name for name in _StoredTable.model_fields if name not in Table.model_fields]


def encode(room: Room, updated: float) -> tuple[SavedGame, Labels]:
    match, table = room.match, room.table
    summary = {
        "phase": match.phase,
        "round": len(match.rounds),
        "rounds": match.options.rounds,
        "seats": match.seats,
        "totals": match.totals,
        "winners": match.winners,
        "wall_count": len(match.latest.game.wall) if match.latest else None,
        "is_lesson": room.is_lesson,
        "name": table.name,
        "is_shared_table": room.is_shared_table,
        "player": room.player,
    }
    fields = vars(table) | {name: getattr(room, name) for name in _ROOM_FIELDS}
    game = SavedGame(room.id, room.revision, updated, to_json(fields).decode(), *write_parts(match))
    events = match.latest.game.events if match.latest else ()
    labels = Labels(
        phase=match.phase,
        bot_to_move=match.awaited_bot is not None,
        host=table.host,
        devices=tuple(table.devices),
        codes=tuple(invitation.code for invitation in table.invitations),
        summary=to_json(summary).decode(),
        is_played=len(match.rounds) > 1 or any(table.holders[each.seat] for each in events),
    )
    return game, labels


def decode(game: SavedGame) -> Room:
    try:
        match = read_parts(game.record, game.past)
        fields = dict(read_table(game.table))
    except (DominoError, ValueError) as error:
        raise StorageError("game_damaged") from error
    own = {name: fields.pop(name) for name in _ROOM_FIELDS}
    table = Table(**fields)
    if len(table.holders) != len(match.seats):
        raise StorageError("game_damaged")
    return Room(game.id, match, table, game.revision, **own)


def read_table(text: str) -> Table:
    return _StoredTable.model_validate_json(text)


def is_reserved(lobby: SavedGame) -> bool:
    """A named lobby's code may have been printed days ahead."""
    with suppress(ValueError):
        table = read_table(lobby.table)
        return bool(table.name and table.code)
    return False


async def upgrade_rematch(store: Store, old: Room, new: Room) -> None:
    """Version 1 left the codes with the old game, and gave its rematch no `earlier`."""
    codes = {each.seat: each for each in (*old.table.invitations, *new.table.invitations)}
    watchers = tuple(dict.fromkeys((*old.table.watchers, *new.table.watchers)))
    new = new.with_table(earlier=old.games, invitations=tuple(codes.values()), watchers=watchers)
    rooms = old.with_table(invitations=()), new
    # Nobody has played, so both keep their dates.
    found = [(room.revised(), await store.game(room.id)) for room in rooms]
    with suppress(StaleWriteError):
        await store.save_games(*(encode(room, game.updated) for room, game in found if game))


def summary_of(game: ListEntry) -> GameSummary:
    damaged = {"phase": "damaged", "seats": []}
    line = {"id": game.id, "updated": game.updated, "host": game.is_host}
    not_always_stored = {
        "wall_count": None,
        "is_lesson": False,
        "name": "",
        "is_shared_table": False,
        "player": None,
    }
    return cast(GameSummary, line | not_always_stored | read_summary(game.summary, damaged))


def read_summary(text: str, if_damaged: dict[str, Any]) -> dict[str, Any]:
    """One damaged line must not hide the rest of a list."""
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):
        return if_damaged
