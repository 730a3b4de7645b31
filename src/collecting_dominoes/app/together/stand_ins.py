"""Going on without someone who is away. The computer plays for them, so nobody sees their hand."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from collecting_dominoes.app.errors import ForbiddenError
from collecting_dominoes.app.identity import Caller, hashed
from collecting_dominoes.app.rooms.presence import Presence
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.bots.roster import STAND_IN
from collecting_dominoes.errors import ConflictError
from collecting_dominoes.match import Match
from collecting_dominoes.match.views import SeatView, seats_view
from collecting_dominoes.rules.game import check_seat


class Watcher(TypedDict):
    key: str
    here: bool


class Seating(TypedDict):
    """The seats of a table's latest game, and what the caller may do about them."""

    id: str
    seats: list[SeatView]
    lent: list[int]
    here: list[bool]
    away: list[int]
    movable: list[int]
    moving: list[int]
    """The seats whose codes are still to be used."""
    watchers: list[Watcher]
    host: bool
    code: str | None


@dataclass(frozen=True)
class StandIns:
    _rooms: Rooms
    _presence: Presence

    async def heartbeat(self, game_id: str, caller: Caller) -> None:
        self._presence.heartbeat((await self._rooms.find(game_id)).for_guest(caller), caller)

    async def is_awaited(self, game_id: str, caller: Caller) -> bool:
        """Asking does not count as being there."""
        room = (await self._rooms.find(game_id)).for_guest(caller)
        return any(seat in room.awaited for seat in room.held_by(caller.device))

    async def seating(self, game_id: str, caller: Caller) -> Seating:
        room = (await self._rooms.latest(game_id)).for_guest(caller)
        self._presence.note_request(room, caller)
        return {
            "id": room.id,
            "seats": seats_view(room.match.seats),
            "lent": room.lent,
            "here": self._presence.here(room),
            "away": self._presence.away(room),
            "movable": movable(room, caller, self._presence),
            "moving": [
                i.seat
                for i in room.table.invitations
                if i.seat is not None and i.is_open and not i.used_by
            ],
            "watchers": [
                {"key": key, "here": device in self._presence.devices_here(room)}
                for key, device in watchers(room).items()
            ],
            "host": room.table.host == caller.device.id,
            "code": room.table.code,
        }

    async def take_turn(self, game_id: str, caller: Caller, seat: int, version: int) -> None:
        """The computer takes one turn for the seat, or makes its groups."""

        def change(room: Room) -> Room:
            self._check_away(room, caller, seat)
            if seat not in room.awaited:  # Groupings do not count in the version.
                raise ConflictError("stale_version", version=room.match.version)
            return room.with_match(_with_turn_taken(room.match.at_version(version), seat))

        await self._rooms.change(game_id, change)

    async def lend(self, game_id: str, caller: Caller, seat: int) -> None:
        def change(room: Room) -> Room:
            self._check_away(room, caller, seat)
            return room if seat in room.lent else room.with_seat_lent(seat, STAND_IN)

        await self._rooms.change_latest(game_id, change)

    async def take_back(self, game_id: str, caller: Caller, seat: int) -> None:
        def change(room: Room) -> Room:
            if seat not in (*room.lent_by(caller.device), *room.held_by(caller.device)):
                room.for_host(caller)
            return room.with_seat_lent(seat, None)

        self._presence.note_request(await self._rooms.change_latest(game_id, change), caller)

    def _check_away(self, room: Room, caller: Caller, seat: int) -> None:
        room.for_dealer(caller)
        check_seat(seat, len(room.match.seats))
        self._presence.note_request(room, caller)
        if seat not in self._presence.away(room):
            raise ForbiddenError("not_away")


def movable(room: Room, caller: Caller, presence: Presence) -> list[int]:
    """The host may move any person's seat. While the host is away, a player may move the seat of
    anyone who is away, but only between rounds, when it has no hand to give away."""
    if room.table.host == caller.device.id:
        return [seat for seat, holder in enumerate(room.table.holders) if holder]
    acts_for_host = room.held_by(caller.device) and presence.host_is_away(room)
    return presence.away(room) if acts_for_host and room.is_between_rounds else []


def watchers(room: Room) -> dict[str, str]:
    """The devices that only watch, each by a key that means nothing at another table."""
    players = {room.table.host, *(holder.device for holder in room.table.holders if holder)}
    only_watching = (device for device in room.table.watchers if device not in players)
    return {hashed(room.table_id + device)[:12]: device for device in only_watching}


def _with_turn_taken(match: Match, seat: int) -> Match:
    match = match.with_answer(seat, None, None)
    return match.with_answer(seat, None, None) if match.round.game.drawn else match
