"""A table on the teacher's screen: who is there and how they stand, but no tile."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.match import Match
from collecting_dominoes.match.state import Phase
from collecting_dominoes.match.views import SeatView, seats_view
from collecting_dominoes.messages import say
from collecting_dominoes.rules.game import PLAYERS, TILES_DEALT


class Outcome(TypedDict):
    number: int
    totals: list[int]
    winners: list[int]


class Overview(TypedDict):
    table: str
    id: str
    name: str
    code: str | None
    phase: Phase
    is_ready: bool
    is_scored: bool
    seats: list[SeatView]
    lent: list[int]
    away: list[int]
    awaited: list[int]
    game: int
    round: int
    rounds: int
    wall_count: int | None
    progress: float
    totals: list[int]
    winners: list[int]
    earlier: list[Outcome]


@dataclass(frozen=True)
class HostedTable:
    room: Room
    """The latest game."""
    name: str
    earlier: dict[int, Match]
    """By their numbers, those that can still be opened."""

    @property
    def number(self) -> int:
        return len(self.room.games)


def name_of(room: Room, language: str) -> str:
    """A table that was never named goes by the first person at it."""
    if room.table.name:
        return room.table.name
    for number in room.people:
        return say("tables.of", language, name=room.match.seats[number].label_in(language))
    return say("tables.table", language)


def overview(hosted: HostedTable, away: list[int]) -> Overview:
    room, match = hosted.room, hosted.room.match
    return {
        "table": room.table_id,
        "id": room.id,
        "name": hosted.name,
        "code": room.table.code,
        "phase": match.phase,
        "is_ready": match.phase == "lobby" and len(match.seats) in PLAYERS and bool(room.people),
        "is_scored": bool(match.sheet),
        "seats": seats_view(match.seats),
        "lent": room.lent,
        "away": away,
        "awaited": match.awaited,
        "game": hosted.number,
        "round": len(match.rounds),
        "rounds": match.options.rounds,
        "wall_count": len(match.round.game.wall) if match.rounds else None,
        "progress": _progress(match),
        "totals": match.totals,
        "winners": match.winners,
        "earlier": [
            {"number": number, "totals": game.totals, "winners": game.winners}
            for number, game in hosted.earlier.items()
        ],
    }


def _progress(match: Match) -> float:
    """From 0 to 1, by the tiles that have been drawn from all of the game's walls."""
    if not match.rounds:
        return 0
    after_the_deal = len(match.round.wall) - TILES_DEALT * len(match.seats)
    return (len(match.rounds) - len(match.round.game.wall) / after_the_deal) / match.options.rounds
