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
        self._busy: set[OwnBot] = set()
        self._idle: dict[Place, tuple[OwnBot, asyncio.TimerHandle]] = {}
        """The one that has been idle longest is first."""
        self._slots = asyncio.Semaphore(MOST_PROCESSES)
        self._threads = ThreadPoolExecutor(MOST_PROCESSES)

    async def answer(self, place: Place, view: View, seed: int) -> Action | Lanes | None:
        if place.bot not in self._entries:
            return None
        async with self._slots:
            loop, bot = asyncio.get_running_loop(), self._bot_for(place, seed)
            self._busy.add(bot)
            answer = await loop.run_in_executor(self._threads, bot.answer, view)
            self._busy.remove(bot)
            self._idle[place] = bot, loop.call_later(IDLE_SECONDS, self._stop, place)
            if not view.legal_actions:
                self._stop(place)
            return answer

    def close(self) -> None:
        for place in list(self._idle):
            self._stop(place)
        for bot in self._busy:
            bot.close()
        self._threads.shutdown()

    def _bot_for(self, place: Place, seed: int) -> OwnBot:
        if place in self._idle:
            return self._take_idle(place)
        if len(self._idle) + len(self._busy) == MOST_PROCESSES:
            self._stop(next(iter(self._idle)))
        return OwnBot(self._entries[place.bot], seed)

    def _take_idle(self, place: Place) -> OwnBot:
        bot, timer = self._idle.pop(place)
        timer.cancel()
        return bot

    def _stop(self, place: Place) -> None:
        self._threads.submit(self._take_idle(place).close)
