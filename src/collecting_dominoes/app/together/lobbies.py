"""Getting people to a table and keeping them there: lobbies, codes, and the host's controls."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from collecting_dominoes.app.errors import ForbiddenError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.playing.own_bots import OwnBots
from collecting_dominoes.app.rooms.invitations import as_code
from collecting_dominoes.app.rooms.presence import Presence
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Move, Rooms
from collecting_dominoes.app.rooms.streams import Streams
from collecting_dominoes.app.rooms.views import Admission, RoomView, admission, room_view
from collecting_dominoes.app.together import seat_changes
from collecting_dominoes.app.together.stand_ins import movable
from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.match import Match, Options, Seat, seating
from collecting_dominoes.match.views import SeatView, seats_view


class Offer(TypedDict):
    """What a code leads to."""

    seat: int | None
    seats: list[SeatView]
    has_room: bool
    id: str | None


@dataclass(frozen=True)
class Lobbies:
    _rooms: Rooms
    _streams: Streams
    _presence: Presence
    _own_bots: OwnBots

    async def open(self, caller: Caller, seats: list[Seat], options: Options) -> Admission:
        room = Room.hosted_by(caller.device, Match.lobby(map(self._own_bots.admit, seats), options))
        room = seat_changes.invite(room, await self._rooms.free_code(), None)
        return admission(await self._rooms.open(room), caller)

    async def add_seat(self, game_id: str, caller: Caller, seat: Seat) -> RoomView:
        def move(room: Room) -> Room:
            return seat_changes.seat(
                room.for_host(caller), self._own_bots.admit(seat), caller.device
            )

        return room_view(await self._rooms.change(game_id, move), caller, self._presence)

    async def remove_seat(self, game_id: str, caller: Caller, number: int, revision: int) -> None:
        def move(room: Room) -> Room:
            if number not in room.held_by(caller.device):
                room.for_host(caller)
            if revision != room.revision:  # Or a second tap would remove whoever had moved up.
                raise ConflictError("stale_version", version=room.match.version)
            return seat_changes.unseat(room, number)

        await self._rooms.change(game_id, move)

    async def set_options(self, game_id: str, caller: Caller, options: Options) -> RoomView:
        def move(room: Room) -> Room:
            return room.with_match(seating.with_options(room.for_host(caller).match, options))

        return room_view(await self._rooms.change(game_id, move), caller, self._presence)

    async def lend(self, game_id: str, caller: Caller, number: int, bot: str | None) -> None:
        await self._change(
            game_id, lambda room: seat_changes.lend(room.for_host(caller), number, bot)
        )

    async def invite(self, game_id: str, caller: Caller, seat: int | None) -> str:
        code = await self._rooms.free_code()

        def move(room: Room) -> Room:
            if seat not in movable(room, caller, self._presence):
                room.for_host(caller)
            return seat_changes.invite(
                room, code, seat, by_host=room.table.host == caller.device.id
            )

        await self._change(game_id, move)
        return code

    async def look(self, caller: Caller, typed: str) -> Offer:
        room = await self._rooms.with_code(code := as_code(typed))
        offered = seat_changes.invitation(room, code, caller.device)
        is_seated = room.held_by(caller.device) or room.lent_by(caller.device)
        return {
            "seat": None if offered.used_by else offered.seat,
            "seats": seats_view(room.match.seats),
            "has_room": seating.has_room(room.match),
            "id": room.id if is_seated else None,
        }

    async def accept(self, caller: Caller, typed: str, seat: Seat | None) -> Admission:
        """Take over the code's seat; or sit down as `seat`; or, with none, watch."""
        if seat and seat.bot:
            raise DominoError("host_only")
        found, device = await self._rooms.with_code(code := as_code(typed)), caller.device

        def move(room: Room) -> Room:
            used = seat_changes.invitation(room, code, device)
            if used.seat is None:
                return (
                    seat_changes.seat(room, seat, device)
                    if seat
                    else seat_changes.let_watch(room, device)
                )
            if used.used_by:
                return room
            if not used.by_host and used.seat not in self._presence.away(room):
                raise ForbiddenError("not_away")
            if not used.by_host and not room.is_between_rounds:
                raise ConflictError("round_not_scored")
            return seat_changes.move_seat(room, used, used.seat, device)

        room = await self._change(found.id, move)
        self._presence.hear(room, caller)
        return admission(room, caller)

    async def _change(self, game_id: str, move: Move) -> Room:
        room = await self._rooms.change_latest(game_id, move)
        for earlier in room.table.earlier:
            self._streams.wake(earlier)
        return room
