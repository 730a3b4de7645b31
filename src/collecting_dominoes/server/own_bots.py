"""A process for each seat that a user's bot plays, so that one which hangs holds up no other."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from collecting_dominoes.app.playing.own_bots import OwnBots, Place
from collecting_dominoes.bots.own import Entry, OwnBot
from collecting_dominoes.rules import Action, Lanes, View

MOST_PROCESSES = 16
IDLE_SECONDS = 10 * 60
"""A game may have been left, or deleted."""


class RunningBots(OwnBots):
    def __init__(self, entries: tuple[Entry, ...]) -> None:
        self._entries = {entry.name: entry for entry in entries}
        super().__init__(tuple(self._entries))
        self._thinking: set[OwnBot] = set()
        self._waiting: dict[Place, tuple[OwnBot, asyncio.TimerHandle]] = {}
        """The one that has waited longest is first."""
        self._room = asyncio.Semaphore(MOST_PROCESSES)
        self._threads = ThreadPoolExecutor(MOST_PROCESSES)

    async def answer(self, place: Place, view: View, seed: int) -> Action | Lanes | None:
        if place.bot not in self._entries:
            return None
        async with self._room:
            loop, bot = asyncio.get_running_loop(), self._called(place, seed)
            self._thinking.add(bot)
            answer = await loop.run_in_executor(self._threads, bot.answer, view)
            self._thinking.remove(bot)
            self._waiting[place] = bot, loop.call_later(IDLE_SECONDS, self._dismiss, place)
            if not view.legal_actions:
                self._dismiss(place)
            return answer

    def close(self) -> None:
        for place in list(self._waiting):
            self._dismiss(place)
        for bot in self._thinking:
            bot.close()
        self._threads.shutdown()

    def _called(self, place: Place, seed: int) -> OwnBot:
        if place in self._waiting:
            return self._woken(place)
        if len(self._waiting) + len(self._thinking) == MOST_PROCESSES:
            self._dismiss(next(iter(self._waiting)))
        return OwnBot(self._entries[place.bot], seed)

    def _woken(self, place: Place) -> OwnBot:
        bot, timer = self._waiting.pop(place)
        timer.cancel()
        return bot

    def _dismiss(self, place: Place) -> None:
        self._threads.submit(self._woken(place).close)
