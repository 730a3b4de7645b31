"""Lobbies, joining by a code, and the host's controls."""

from dataclasses import dataclass, replace

from typing_extensions import TypedDict

from collecting_dominoes.app.errors import ForbiddenError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.playing.own_bots import OwnBots
from collecting_dominoes.app.rooms.invitations import Invitation, as_code
from collecting_dominoes.app.rooms.presence import Presence
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.rooms.views import Admission, RoomView, admission, room_view
from collecting_dominoes.app.together.stand_ins import movable, watchers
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
    _presence: Presence
    _own_bots: OwnBots

    async def open(self, caller: Caller, seats: list[Seat], options: Options) -> Admission:
        room = Room.hosted_by(caller.device, Match.lobby(map(self._own_bots.admit, seats), options))
        room = room.with_invitation(Invitation.new(await self._rooms.free_code(), None))
        return admission(await self._rooms.open(room), caller)

    async def add_seat(self, game_id: str, caller: Caller, seat: Seat) -> RoomView:
        def change(room: Room) -> Room:
            return room.for_host(caller).with_seat(self._own_bots.admit(seat), caller.device)

        return room_view(await self._rooms.change(game_id, change), caller, self._presence)

    async def remove_seat(self, game_id: str, caller: Caller, number: int, revision: int) -> None:
        def change(room: Room) -> Room:
            if number not in room.held_by(caller.device):
                room.for_host(caller)
            if revision != room.revision:  # Or a second tap would remove whoever had moved up.
                raise ConflictError("stale_version", version=room.match.version)
            return room.without_seat(number)

        await self._rooms.change(game_id, change)

    async def set_options(self, game_id: str, caller: Caller, options: Options) -> RoomView:
        def change(room: Room) -> Room:
            return room.with_match(seating.with_options(room.for_host(caller).match, options))

        return room_view(await self._rooms.change(game_id, change), caller, self._presence)

    async def lend(self, game_id: str, caller: Caller, number: int, bot: str | None) -> None:
        await self._rooms.change_latest(
            game_id, lambda room: room.for_host(caller).with_seat_lent(number, bot)
        )

    async def invite(self, game_id: str, caller: Caller, seat: int | None) -> str:
        code = await self._rooms.free_code()

        def change(room: Room) -> Room:
            if seat not in movable(room, caller, self._presence):
                room.for_host(caller)
            by_host = room.table.host == caller.device.id
            return room.with_invitation(Invitation.new(code, seat, by_host=by_host))

        await self._rooms.change_latest(game_id, change)
        return code

    async def close(self, game_id: str, caller: Caller) -> None:
        await self._rooms.change_latest(
            game_id, lambda room: replace(room, table=room.for_host(caller).table.closed())
        )

    async def remove_watcher(self, game_id: str, caller: Caller, key: str) -> None:
        """They know the table's code, so an open one is replaced."""
        code = await self._rooms.free_code()

        def change(room: Room) -> Room:
            if (device := watchers(room.for_host(caller)).get(key)) is None:
                return room
            room = replace(room, table=room.table.without_watcher(device))
            return room.with_invitation(Invitation.new(code, None)) if room.table.code else room

        await self._rooms.change_latest(game_id, change)

    async def look(self, caller: Caller, typed: str) -> Offer:
        room = await self._rooms.with_code(code := as_code(typed))
        offered = room.table.invitation(code, caller.device)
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

        def change(room: Room) -> Room:
            used = room.table.invitation(code, device)
            if used.seat is None and seat:
                return room.with_seat(seat, device)
            if used.seat is None:
                return replace(room, table=room.table.with_watcher(device))
            if used.used_by:
                return room
            if not used.by_host and used.seat not in self._presence.away(room):
                raise ForbiddenError("not_away")
            if not used.by_host and not room.is_between_rounds:
                raise ConflictError("round_not_scored")
            moved = replace(room, table=room.table.with_seat_moved(used.seat, device))
            return moved.with_seat_lent(used.seat, None)

        room = await self._rooms.change_latest(found.id, change)
        self._presence.note_request(room, caller)
        return admission(room, caller)
