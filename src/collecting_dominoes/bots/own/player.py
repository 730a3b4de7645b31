"""A user's bot in one seat, for one round."""

import threading

from collecting_dominoes.bots.own.entries import Entry
from collecting_dominoes.bots.own.process import BotProcess, report
from collecting_dominoes.errors import DominoError
from collecting_dominoes.messages import say
from collecting_dominoes.rules import Action, Lanes, View, parse_tiles, score_grouping

MOST_HANGS = 2
"""After these it sits out the round, or people would wait at each of its moves."""


class OwnBot:
    def __init__(self, entry: Entry, seed: int | None) -> None:
        self._entry, self._seed = entry, seed
        self._process: BotProcess | None = None
        self._hangs = 0
        self._is_closed = False
        self._starting = threading.Lock()

    def answer(self, view: View) -> Action | Lanes | None:
        """A legal move, or once play is over a legal grouping. If it fails, none."""
        if self._hangs == MOST_HANGS:
            return None
        try:
            return self._choose(view) if view.legal_actions else self._group(view)
        except (DominoError, OSError, ValueError) as error:
            if not self._is_closed:
                self._report_failure(error)
            return None

    def close(self) -> None:
        """Stop it for good. Another thread may be waiting for its answer."""
        with self._starting:
            self._is_closed = True
            if self._process:
                self._process.close()

    def _choose(self, view: View) -> Action:
        action = Action.parse(self._running().ask(self._entry.seconds, "choose", view, self._seed))
        if action not in view.legal_actions:
            legal = ", ".join(map(str, view.legal_actions))
            raise DominoError("bot_illegal", action=action, legal=legal)
        return action

    def _group(self, view: View) -> Lanes:
        written = self._running().ask(self._entry.seconds, "group", view, self._seed)
        lanes = {int(suit): parse_tiles(tiles) for suit, tiles in written.items()}
        return score_grouping(view.hand, lanes).lanes

    def _running(self) -> BotProcess:
        with self._starting:
            if self._is_closed:
                raise ProcessLookupError
            if self._process and not self._process.is_closed:
                return self._process
            process = self._process = BotProcess(self._entry.name)
        process.load(self._entry.code, self._entry.seconds)
        return process

    def _report_failure(self, error: Exception) -> None:
        report(str(DominoError("bot_failed", bot=self._entry.name, problem=error)))
        if getattr(error.__cause__ or error, "code", None) == "bot_too_slow":
            self._hangs += 1
            if self._hangs == MOST_HANGS:
                report(say("own_bot.sits_out", name=self._entry.name))
