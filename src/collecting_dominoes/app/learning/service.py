"""Hints, reviews, the lesson and puzzles."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from collecting_dominoes.app.errors import ForbiddenError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.rooms.views import Admission, admission
from collecting_dominoes.app.workers import Workers
from collecting_dominoes.learn.hints import Hint, grouping_hint, play_hint
from collecting_dominoes.learn.lesson import lesson_match
from collecting_dominoes.learn.puzzles import PuzzleView, puzzle_view, puzzles
from collecting_dominoes.learn.review import Review, review
from collecting_dominoes.match import Match
from collecting_dominoes.match.fields import WrittenLanes, read_lanes, write_lanes
from collecting_dominoes.match.replay import scored_round
from collecting_dominoes.rules import best_grouping, parse_tiles


@dataclass(frozen=True)
class Learning:
    _rooms: Rooms
    _workers: Workers

    async def hint_in_game(self, game_id: str, caller: Caller) -> Hint | None:
        async with self._helping(game_id, caller) as (match, seat):
            view = match.round.game.view(seat)
            if match.phase == "play":
                return await self._workers.run("high", play_hint, view)
            return await self._workers.run(
                "high", grouping_hint, view.hand, match.round.lanes[seat]
            )

    async def best_in_game(self, game_id: str, caller: Caller) -> WrittenLanes:
        """The best lanes for the caller's tiles. Laying them out is left to the caller."""
        async with self._helping(game_id, caller) as (match, seat):
            best = await self._workers.run("inline", best_grouping, match.round.game.hands[seat])
            return write_lanes(best.lanes)

    @asynccontextmanager
    async def _helping(self, game_id: str, caller: Caller) -> AsyncIterator[tuple[Match, int]]:
        """The match and seat to work out help for. It is noted and saved before it is given."""
        room = await self._rooms.find(game_id)
        seat, match = room.seat_of(caller), room.match
        if not match.options.hints:
            raise ForbiddenError("hints_off")
        yield match, seat

        def note(now: Room) -> Room:
            same_round = len(now.match.rounds) == len(match.rounds)
            return now.with_match(now.match.with_help(seat)) if same_round else now

        await self._rooms.change(game_id, note)

    async def hint_for_hand(self, tiles: str, lanes: WrittenLanes) -> Hint | None:
        return await self._workers.run("high", grouping_hint, parse_tiles(tiles), read_lanes(lanes))

    async def review(self, game_id: str, caller: Caller, number: int, seat: int) -> Review:
        match = (await self._rooms.find(game_id)).for_guest(caller).match
        return await self._workers.run("normal", review, scored_round(match, number), seat)

    async def begin_lesson(self, caller: Caller) -> Admission:
        room = replace(Room.hosted_by(caller.device, lesson_match()), is_lesson=True)
        return admission(await self._rooms.open(room), caller)

    async def puzzle(self, level: int, seed: int) -> PuzzleView:
        return puzzle_view(*await self._workers.run("normal", puzzles, level, seed, 1))
