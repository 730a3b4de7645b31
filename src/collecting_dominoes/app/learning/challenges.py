"""Making challenges, and taking them up. None is stored: a challenge's link holds all of it."""

from dataclasses import dataclass, replace

from collecting_dominoes.app.errors import ForbiddenError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.learning.class_workbook import class_workbook
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.rooms.views import Admission, admission
from collecting_dominoes.app.workers import Priority, Workers
from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.challenges import (
    Challenger,
    PuzzleChallenge,
    RoundChallenge,
    read_code,
)
from collecting_dominoes.learn.challenges.cards import Card
from collecting_dominoes.learn.challenges.classes import Source, class_challenge
from collecting_dominoes.learn.challenges.kinds import ClassChallenge
from collecting_dominoes.learn.challenges.report import PupilRow, class_table
from collecting_dominoes.learn.challenges.rounds import challenge_from, match_for
from collecting_dominoes.learn.challenges.views import ChallengeView, challenge_view
from collecting_dominoes.match import Seat
from collecting_dominoes.rules import parse_tiles


@dataclass(frozen=True)
class Challenges:
    _rooms: Rooms
    _workers: Workers

    async def of_round(self, game_id: str, caller: Caller, number: int, seat: int) -> ChallengeView:
        """It carries a name, so only that player's device may make it."""
        found = await self._rooms.find(game_id)
        if seat != found.admit(caller) and seat not in found.held_by(caller.device):
            raise ForbiddenError("challenge_not_yours")
        return challenge_view(challenge_from(found.match, number, seat))

    async def of_puzzle(self, tiles: str, challenger: Challenger) -> ChallengeView:
        return challenge_view(PuzzleChallenge(challenger, parse_tiles(tiles)))

    async def for_class(
        self, source: Source, seed: int, count: int, *, name: str, step: int | None, hints: bool
    ) -> ChallengeView:
        puzzles = await self._workers.run("normal", class_challenge, source, seed, count)
        work = replace(puzzles, name=name, step=step, hints=hints)
        return await self._workers.run("normal", challenge_view, work)

    async def class_table(self, cards: list[Card]) -> list[PupilRow]:
        return await self._workers.run("low", class_table, cards)

    async def class_workbook(self, cards: list[Card], language: str) -> bytes:
        return await self._workers.run("low", class_workbook, cards, language)

    async def look(self, code: str) -> ChallengeView:
        challenge = read_code(code)
        priority: Priority = "normal" if isinstance(challenge, ClassChallenge) else "inline"
        return await self._workers.run(priority, challenge_view, challenge)

    async def take_up(self, caller: Caller, code: str, player: Seat) -> Admission:
        challenge = read_code(code)
        if not isinstance(challenge, RoundChallenge):
            raise DominoError("challenge_not_a_round")
        new = Room.hosted_by(caller.device, match_for(challenge, player))
        new = replace(new, challenger=challenge.challenger)
        return admission(await self._rooms.open(new), caller)
