"""A room as one caller may see it."""

from typing_extensions import TypedDict

from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.rooms.presence import Presence
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.learn.challenges import Challenger
from collecting_dominoes.learn.journey import match_stars
from collecting_dominoes.learn.lesson import Step, lesson_step
from collecting_dominoes.match import MatchView, seat_view


class RoomView(MatchView):
    id: str
    revision: int
    name: str
    host: bool
    held: list[int]
    lent: list[int]
    on_loan: list[int]
    away: list[int]
    held_up_by: list[int]
    host_away: bool
    code: str | None
    is_lesson: bool
    lesson: Step | None
    rematch: str | None
    stop: str | None
    player: str | None
    stars: int | None
    challenger: Challenger | None


class Admission(TypedDict):
    id: str
    tokens: list[str | None]


def room_view(room: Room, caller: Caller, presence: Presence) -> RoomView:
    seat, away = room.admit(caller), presence.away(room)
    table, match = room.table, room.match
    return {
        **seat_view(room.public_view, match, seat),
        "id": room.id,
        "revision": room.revision,
        "name": table.name,
        "host": table.host == caller.device.id,
        "held": room.held_by(caller.device),
        "lent": room.lent,
        "on_loan": room.lent_by(caller.device),
        "away": away,
        "held_up_by": [number for number in away if number in room.awaited],
        "host_away": presence.host_is_away(room),
        "code": table.code,
        "is_lesson": room.is_lesson,
        "lesson": lesson_step(match) if room.is_lesson and seat == 0 else None,
        "rematch": room.rematch,
        "stop": room.stop,
        "player": room.player,
        "stars": match_stars(match) if room.stop else None,
        "challenger": room.challenger,
    }


def admission(room: Room, caller: Caller) -> Admission:
    return {"id": room.id, "tokens": room.tokens_for(caller.device)}
