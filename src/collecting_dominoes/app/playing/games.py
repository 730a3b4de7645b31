"""Making, finding and deleting games, and their records."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from pydantic_core import to_json

from collecting_dominoes.app.errors import ForbiddenError, NotFoundError, StorageError
from collecting_dominoes.app.identity import Caller
from collecting_dominoes.app.players.roster import Roster
from collecting_dominoes.app.players.service import Players, RosterView
from collecting_dominoes.app.playing.own_bots import OwnBots
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.rooms.stored import GameSummary, summary_of
from collecting_dominoes.app.rooms.views import Admission, admission
from collecting_dominoes.app.store import ListEntry
from collecting_dominoes.app.trash.deletion import Deletion
from collecting_dominoes.app.trash.service import Trash
from collecting_dominoes.app.workers import Priority, Workers, read_list
from collecting_dominoes.match import Match, Options, Seat, read_record, write_record
from collecting_dominoes.match.replay import ReplayView, replay_view, scored_round
from collecting_dominoes.rules.game import check_players
from collecting_dominoes.text import read_text

T = TypeVar("T")

SHORT_GAME = 20
"""Rounds that can be written out inline."""


@dataclass(frozen=True)
class Games:
    _rooms: Rooms
    _workers: Workers
    _own_bots: OwnBots
    _players: Players
    _trash: Trash

    async def create(
        self, caller: Caller, seats: list[Seat], options: Options, player: str | None = None
    ) -> Admission:
        seats = list(map(self._own_bots.admit, seats))
        check_players(len(seats))
        match = Match.lobby(seats, options).needing_a_person().deal()
        return await self._open(caller, match, player)

    async def listed(self, caller: Caller) -> bytes:
        """A list of `GameSummary`, as JSON."""
        return await self._read_list(caller, _summaries)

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
        kept = await self._trash.stored_games([game_id])
        await self._trash.add(caller, Deletion(kind="game", games=kept))
        await self._rooms.delete(game_id)

    async def delete_player(self, caller: Caller, player_id: str) -> RosterView:
        """Their own games go with them, so that the next player is not offered those."""
        player = (await self._players.roster(caller)).player(player_id)
        own = await self._read_list(caller, partial(_ids_of_player, player_id))
        games = await self._trash.stored_games(own)
        await self._trash.add(caller, Deletion(kind="player", player=player, games=games))
        for game_id in own:
            with suppress(NotFoundError):
                await self._rooms.delete(game_id)
        return await self._players.delete(caller, player_id)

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

    async def _open(self, caller: Caller, match: Match, player: str | None = None) -> Admission:
        room = replace(Room.hosted_by(caller.device, match), player=player)
        return admission(await self._rooms.open(room), caller)

    async def _read_list(self, caller: Caller, read: Callable[[Roster, list[ListEntry]], T]) -> T:
        roster = Roster()
        with suppress(StorageError):  # Damaged players must not hide the games.
            roster = await self._players.roster(caller)
        lines = await self._rooms.listed(caller.device)
        return await read_list(self._workers, partial(read, roster), lines)


def _summary(roster: Roster, line: ListEntry) -> GameSummary:
    """A game that names no player belongs to whoever looks like its only person."""
    game = summary_of(line)
    people = [seat for seat in game["seats"] if not seat["bot"]]
    if not game["player"] and len(people) == 1 and not game["is_lesson"]:
        game["player"] = roster.lookalike(people[0]["name"], people[0]["picture"])
    if game["is_shared_table"] or not game["host"]:
        game["player"] = None
    return game


def _summaries(roster: Roster, lines: list[ListEntry]) -> bytes:
    return to_json([_summary(roster, line) for line in lines])


def _ids_of_player(player_id: str, roster: Roster, lines: list[ListEntry]) -> list[str]:
    return [line.id for line in lines if _summary(roster, line)["player"] == player_id]


def _read_file(file: bytes) -> Match:
    return read_record(read_text(file))
