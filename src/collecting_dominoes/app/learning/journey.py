"""The journey's puzzles and matches."""

from dataclasses import dataclass, replace
from functools import cache, partial

from collecting_dominoes.app.errors import NotFoundError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.rooms.stored import summary_of
from collecting_dominoes.app.rooms.views import Admission, admission
from collecting_dominoes.app.store import ListEntry
from collecting_dominoes.app.workers import Workers, read_list
from collecting_dominoes.learn.journey.lands import STOPS, Stop
from collecting_dominoes.learn.journey.matches import journey_match
from collecting_dominoes.learn.journey.stops import JourneyView, StopView, journey_view, stop
from collecting_dominoes.match import Seat

_the_journey = cache(journey_view)


@dataclass(frozen=True)
class Journey:
    _rooms: Rooms
    _workers: Workers

    async def view(self) -> JourneyView:
        return await self._workers.run("inline", _the_journey)

    async def stop(self, stop_id: str) -> StopView:
        return await self._workers.run("inline", stop, _found(stop_id).id)

    async def begin_match(
        self, caller: Caller, stop_id: str, seat: Seat, player: str | None
    ) -> Admission:
        at = _found(stop_id)
        games = await self._rooms.listed(caller.device)
        tries = await read_list(self._workers, partial(_games_against, at.land.bot, seat), games)
        match = journey_match(at, seat, tries)
        room = replace(Room.hosted_by(caller.device, match), stop=at.id, player=player)
        return admission(await self._rooms.open(room), caller)


def _games_against(bot: str, child: Seat, games: list[ListEntry]) -> int:
    """It goes up by one with each try, whatever a brother or sister plays in between."""
    return sum(
        [seat["bot"] for seat in game["seats"]] == [None, bot]
        and child.picture in (None, game["seats"][0]["picture"])
        for game in map(summary_of, games)
    )


def _found(stop_id: str) -> Stop:
    if stop_id not in STOPS:
        raise NotFoundError("no_such_stop", name=stop_id)
    return STOPS[stop_id]
