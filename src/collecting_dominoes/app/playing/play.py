"""Playing a game, and following it live."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import reduce

from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.rooms.presence import Presence
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.rooms.streams import Stream, Streams
from collecting_dominoes.app.rooms.views import RoomView, room_view
from collecting_dominoes.errors import ConflictError, DominoError
from collecting_dominoes.match import Match
from collecting_dominoes.match.fields import WrittenLanes, read_lanes
from collecting_dominoes.rules import Action

Views = AsyncIterator[RoomView | None]
"""A view for each change, and none when it is only time for a heartbeat."""


@dataclass(frozen=True)
class Play:
    _rooms: Rooms
    _streams: Streams
    _presence: Presence

    async def view(self, game_id: str, caller: Caller) -> RoomView:
        return self._answer((await self._rooms.find(game_id)).for_guest(caller), caller)

    async def act(self, game_id: str, caller: Caller, version: int, action: str) -> RoomView:
        def change(room: Room) -> Room:
            seat, match = room.seat_of(caller), _with_unasked_help(room)
            return room.with_match(match.at_version(version).act(seat, Action.parse(action)))

        return self._answer(await self._rooms.change(game_id, change), caller)

    async def group(
        self, game_id: str, caller: Caller, lanes: WrittenLanes, *, done: bool, number: int
    ) -> RoomView:
        """`number` is the round that it is meant for."""

        def change(room: Room) -> Room:
            seat, match = room.seat_of(caller), _with_unasked_help(room)
            if number != len(match.rounds):
                raise ConflictError("another_round")
            return room.with_match(match.group(seat, read_lanes(lanes), done=done))

        return self._answer(await self._rooms.change(game_id, change), caller)

    async def deal(self, game_id: str, caller: Caller, version: int) -> RoomView:
        def change(room: Room) -> Room:
            room.for_dealer(caller, host_is_away=self._presence.host_is_away(room))
            return room.with_match(room.match.at_version(version).needing_a_person().deal())

        return self._answer(await self._rooms.change(game_id, change), caller)

    @asynccontextmanager
    async def follow(self, game_id: str, caller: Caller) -> AsyncIterator[Views]:
        room = await self._rooms.find(game_id)
        with (
            self._streams.listen(game_id, caller.device.id, room.admit(caller)) as stream,
            self._presence.following(room, caller),
        ):
            yield self._views(game_id, caller, stream)

    async def _views(self, game_id: str, caller: Caller, stream: Stream) -> Views:
        last = None
        async for changed in stream:
            view = last
            try:
                if changed:
                    view = room_view(await self._rooms.find(game_id), caller, self._presence)
            except DominoError:  # The game or the seat is gone. Asking again tells the caller why.
                return
            yield None if view == last else view
            last = view

    def _answer(self, room: Room, caller: Caller) -> RoomView:
        self._presence.note_request(room, caller)
        return room_view(room, caller, self._presence)


def _with_unasked_help(room: Room) -> Match:
    """Some help is never asked for: the lesson's guidance, and a computer that is standing in."""
    guided = list(room.people) if room.is_lesson else []
    return reduce(Match.with_help, [*guided, *room.lent], room.match)
