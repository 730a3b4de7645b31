"""Takes the computers' turns. The expert's search runs in a worker, so that no game waits."""

import asyncio
import logging

from collecting_dominoes.app.errors import NotFoundError, StorageError
from collecting_dominoes.app.playing.own_bots import OwnBots, Place
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.workers import Priority, Workers
from collecting_dominoes.bots.expert import ExpertBot
from collecting_dominoes.errors import ConflictError
from collecting_dominoes.learn.challenges.rounds import bot_seed
from collecting_dominoes.match import Match
from collecting_dominoes.rules import Action, Lanes

RETRY_SECONDS = 1.0

_log = logging.getLogger(__name__)


class Computers:
    def __init__(self, rooms: Rooms, workers: Workers, own_bots: OwnBots) -> None:
        self._rooms = rooms
        self._playing: dict[str, asyncio.Task[None]] = {}
        self._workers, self._own_bots = workers, own_bots
        rooms.listeners.append(self._on_change)

    async def resume(self) -> None:
        """Take the turns that were due when the program last stopped."""
        try:
            for game_id in await self._rooms.waiting_for_a_bot():
                self._start(game_id)
        except StorageError as error:
            _log.warning("%s", error)

    async def stop(self) -> None:
        self._rooms.listeners.remove(self._on_change)
        tasks = list(self._playing.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _on_change(self, game_id: str, room: Room | None) -> None:
        if room and room.match.awaited_bot is not None:
            self._start(game_id)

    def _start(self, game_id: str) -> None:
        if game_id not in self._playing:
            self._playing[game_id] = asyncio.create_task(self._play(game_id))

    async def _play(self, game_id: str) -> None:
        try:
            while await self._try_to_move(game_id):
                pass
        finally:
            del self._playing[game_id]

    async def _try_to_move(self, game_id: str) -> bool:
        """Whether there may be more to do."""
        try:
            return await self._move(await self._rooms.find(game_id))
        except ConflictError:  # The match changed while the bot was choosing.
            return True
        except NotFoundError:
            return False
        except StorageError as error:
            _log.warning("Game %s: %s", game_id, error)
            await asyncio.sleep(RETRY_SECONDS)
            return error.code != "game_damaged"

    async def _move(self, room: Room) -> bool:
        match, seat = room.match, room.match.awaited_bot
        if seat is None:
            return False
        seed = bot_seed(match.round, seat)
        answer = await self._answer(room.id, match, seat, seed)

        def act(now: Room) -> Room:
            if now.match.at_version(match.version).awaited_bot != seat:
                return now
            return now.with_match(now.match.with_answer(seat, answer, seed))

        await self._rooms.change(room.id, act)
        return True

    async def _answer(
        self, game_id: str, match: Match, seat: int, seed: int
    ) -> Action | Lanes | None:
        bot, view = match.bot_turn(seat, seed)
        if match.seats[seat].has_own_bot:
            place = Place(str(match.seats[seat].bot), game_id, len(match.rounds), seat)
            return await self._own_bots.answer(place, view, seed)
        priority: Priority = "high" if isinstance(bot, ExpertBot) else "inline"
        return await self._workers.run(priority, bot.choose, view)
