"""A room as a store keeps it. The record is the game; the labels only help to find it."""

import json
from typing import Any, Literal, cast

from pydantic_core import to_json
from typing_extensions import TypedDict

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.rooms.room import Room, Table
from collecting_dominoes.app.store import Labels, Listed, SavedGame
from collecting_dominoes.errors import DominoError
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


def saved(room: Room, updated: float) -> tuple[SavedGame, Labels]:
    match, table = room.match, room.table
    summary = {
        "phase": match.phase,
        "round": len(match.rounds),
        "rounds": match.options.rounds,
        "seats": match.seats,
        "totals": match.totals,
        "winners": match.winners,
        "wall_count": len(match.latest.game.wall) if match.latest else None,
        "is_lesson": table.is_lesson,
        "name": table.name,
        "is_shared_table": table.is_shared_table,
    }
    game = SavedGame(room.id, room.revision, updated, table.model_dump_json(), *write_parts(match))
    labels = Labels(
        phase=match.phase,
        bot_to_move=match.awaited_bot is not None,
        host=table.host,
        devices=tuple(table.devices),
        codes=tuple(invitation.code for invitation in table.invitations),
        summary=to_json(summary).decode(),
    )
    return game, labels


def opened(game: SavedGame) -> Room:
    try:
        match = read_parts(game.record, game.past)
        table = Table.model_validate_json(game.table)
    except (DominoError, ValueError) as error:
        raise StorageError("game_damaged") from error
    if len(table.holders) != len(match.seats):
        raise StorageError("game_damaged")
    return Room(game.id, match, table, game.revision)


def summary_of(game: Listed) -> GameSummary:
    damaged = {"phase": "damaged", "seats": []}
    line = {"id": game.id, "updated": game.updated, "host": game.is_host}
    not_always_stored = {
        "wall_count": None,
        "is_lesson": False,
        "name": "",
        "is_shared_table": False,
    }
    return cast(GameSummary, line | not_always_stored | read_summary(game.summary, damaged))


def read_summary(text: str, if_damaged: dict[str, Any]) -> dict[str, Any]:
    """One damaged line must not hide the rest of a list."""
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):
        return if_damaged
