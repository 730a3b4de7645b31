"""Making, finding and deleting games, and their records."""

from dataclasses import dataclass

from pydantic_core import to_json

from collecting_dominoes.app.errors import ForbiddenError, StorageError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.playing.own_bots import OwnBots
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.rooms.stored import summary_of
from collecting_dominoes.app.rooms.views import Admission, admission
from collecting_dominoes.app.store import Listed
from collecting_dominoes.app.workers import Priority, Workers, read_list
from collecting_dominoes.match import Match, Options, Seat, read_record, write_record
from collecting_dominoes.match.replay import ReplayView, replay_view, scored_round
from collecting_dominoes.rules.game import check_players
from collecting_dominoes.text import read_text

SHORT_GAME = 20
"""Rounds that can be written out inline."""


@dataclass(frozen=True)
class Games:
    _rooms: Rooms
    _workers: Workers
    _own_bots: OwnBots

    async def create(self, caller: Caller, seats: list[Seat], options: Options) -> Admission:
        seats = list(map(self._own_bots.admit, seats))
        check_players(len(seats))
        return await self._open(caller, Match.lobby(seats, options).needing_a_person().deal())

    async def of(self, caller: Caller) -> bytes:
        """A list of `GameSummary`, as JSON."""
        return await read_list(self._workers, _summaries, await self._rooms.listed(caller.device))

    async def tokens(self, game_id: str, caller: Caller) -> Admission:
        return admission((await self._rooms.find(game_id)).for_guest(Caller(caller.device)), caller)

    async def delete(self, game_id: str, caller: Caller) -> None:
        try:
            (await self._rooms.find(game_id)).for_host(caller)
        except (ForbiddenError, StorageError):
            # A game is theirs to delete if their list says so, even one that no longer opens.
            games = await self._rooms.listed(caller.device)
            if not any(game.id == game_id and game.is_host for game in games):
                raise
        await self._rooms.delete(game_id)

    async def rematch(self, game_id: str, caller: Caller) -> Admission:
        """If the game that followed is itself finished, it is the one after that."""
        (await self._rooms.find(game_id)).for_dealer(caller)
        room = await self._rooms.latest(game_id)
        if room.id == game_id or room.match.phase == "finished":
            room = await self._rooms.rematch(room.id)
        return admission(room, caller)

    async def import_record(self, caller: Caller, file: bytes) -> Admission:
        match = await self._workers.run("low", _read_file, file)
        return await self._open(caller, match.resumed().needing_a_person())

    async def record(self, game_id: str, caller: Caller) -> str:
        """A record shows the wall, so the latest round must be scored."""
        match = (await self._rooms.find(game_id)).for_guest(caller).match
        scored_round(match, max(len(match.rounds), 1))
        priority: Priority = "normal" if len(match.rounds) > SHORT_GAME else "inline"
        return await self._workers.run(priority, write_record, match, for_people=True)

    async def replay(self, game_id: str, caller: Caller, number: int) -> ReplayView:
        match = (await self._rooms.find(game_id)).for_guest(caller).match
        return replay_view(scored_round(match, number))

    async def _open(self, caller: Caller, match: Match) -> Admission:
        return admission(await self._rooms.open(Room.hosted_by(caller.device, match)), caller)


def _summaries(lines: list[Listed]) -> bytes:
    return to_json(list(map(summary_of, lines)))


def _read_file(file: bytes) -> Match:
    return read_record(read_text(file))
