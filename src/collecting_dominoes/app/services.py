"""Builds every service on one store and one set of workers."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from collecting_dominoes.app.backups import Backups
from collecting_dominoes.app.classroom.service import Classroom
from collecting_dominoes.app.learning.challenges import Challenges
from collecting_dominoes.app.learning.journey import Journey
from collecting_dominoes.app.learning.printing import Printing
from collecting_dominoes.app.learning.service import Learning
from collecting_dominoes.app.limits import LOBBY_IDLE_SECONDS
from collecting_dominoes.app.periodic import periodically
from collecting_dominoes.app.players.service import Players
from collecting_dominoes.app.playing.computers import Computers
from collecting_dominoes.app.playing.games import Games
from collecting_dominoes.app.playing.own_bots import OwnBots
from collecting_dominoes.app.playing.play import Play
from collecting_dominoes.app.rooms.invitations import LENGTH
from collecting_dominoes.app.rooms.presence import Presence
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.rooms.streams import Streams
from collecting_dominoes.app.sheets.imports import Imports
from collecting_dominoes.app.sheets.service import Sheets
from collecting_dominoes.app.store import Store
from collecting_dominoes.app.together.lobbies import Lobbies
from collecting_dominoes.app.together.stand_ins import StandIns
from collecting_dominoes.app.trash.service import Trash
from collecting_dominoes.app.trash.undo import Undo
from collecting_dominoes.app.workers import Workers


class Services:
    def __init__(
        self,
        store: Store,
        workers: Workers,
        own_bots: OwnBots | None = None,
        code_length: int = LENGTH,
    ) -> None:
        self.workers, self.own_bots = workers, own_bots or OwnBots()
        self.rooms = Rooms(store, workers, code_length)
        self.streams = Streams()
        self.presence = Presence(self._on_change)
        self.rooms.listeners.append(self._on_change)

        self.trash = Trash(store)
        self.players = Players(store)
        self.games = Games(self.rooms, workers, self.own_bots, self.players, self.trash)
        self.play = Play(self.rooms, self.streams, self.presence)
        self.lobbies = Lobbies(self.rooms, self.presence, self.own_bots)
        self.stand_ins = StandIns(self.rooms, self.presence)
        self.learning = Learning(self.rooms, workers)
        self.journey = Journey(self.rooms, workers)
        self.sheets = Sheets(store, workers, self.trash)
        self.imports = Imports(self.sheets, workers)
        self.backups = Backups(store, self.rooms, self.sheets, self.players, workers)
        self.printing = Printing(workers)
        self.challenges = Challenges(self.rooms, workers)
        self.classroom = Classroom(self.rooms, self.streams, self.presence, workers, self.trash)
        self.undo = Undo(self.trash, store, self.rooms, self.sheets, self.players, workers)

    @asynccontextmanager
    async def running(self, *chores: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
        """While this is open, computers take turns, absences are noticed and old things go."""
        computers = Computers(self.rooms, self.workers, self.own_bots)
        await computers.resume()
        loops = (
            self.presence.keep_checking(),
            periodically(lambda: self.rooms.close_lobbies(time.time() - LOBBY_IDLE_SECONDS)),
            periodically(lambda: self.trash.forget_old(time.time())),
            *map(periodically, chores),
        )
        tasks = list(map(asyncio.create_task, loops))
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await computers.stop()

    def changed_elsewhere(self, game_id: str) -> None:
        """Another tab, which shares the store, has changed this game."""
        self.rooms.forget(game_id)

    def _on_change(self, game_id: str, room: Room | None = None) -> None:
        self.streams.wake(game_id, room)
        self.classroom.on_change(game_id, room)
