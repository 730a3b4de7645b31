"""A game in the terminal. It drives the same `Match` as the page does."""

from contextlib import closing, suppress
from pathlib import Path
from random import Random

from collecting_dominoes.bots.own import Entry
from collecting_dominoes.cli.terminal import reports, saves
from collecting_dominoes.cli.terminal.commands import read_action
from collecting_dominoes.cli.terminal.computers import Computers
from collecting_dominoes.cli.terminal.grouping import group_tiles
from collecting_dominoes.cli.terminal.screen import Screen
from collecting_dominoes.errors import DominoError
from collecting_dominoes.match import Match
from collecting_dominoes.messages import say
from collecting_dominoes.rules.tiles import shuffled_tiles


class TerminalGame:
    def __init__(
        self,
        screen: Screen,
        match: Match,
        file: Path,
        seed: int | None,
        own_bots: tuple[Entry, ...],
    ) -> None:
        self._screen, self._match, self._file, self._seed = screen, match, file, seed
        self._at_screen: int | None = None
        self._events_shown = 0
        self._computers = Computers(own_bots, seed)

    def run(self) -> None:
        for name in self._computers.absent_from(self._match):
            self._screen.line(say("own_bot.absent", name=name), "yellow")
        with suppress(KeyboardInterrupt, EOFError):
            self._play_rounds()
        saves.save(self._file, self._match)
        self._screen.line()
        if self._match.phase == "finished":
            self._screen.unwrapped(say("play.finished", file=self._file))
        else:
            self._screen.unwrapped(say("play.saved", file=self._file) + self._computers.options)

    def _play_rounds(self) -> None:
        while True:
            if self._match.phase in ("lobby", "scored"):
                self._deal()
            match = self._match
            self._screen.heading(
                say("round.of", round=len(match.rounds), rounds=match.options.rounds)
            )
            with closing(self._computers):
                while (seat := self._match.round.game.to_move) is not None:
                    self._move(seat)
                while (seat := self._match.awaited_bot) is not None:
                    self._move(seat)
            self._group_and_score()
            if self._match.phase == "finished":
                return
            if self._screen.is_interactive:
                self._screen.ask(say("play.next_round"))

    def _deal(self) -> None:
        wall = None
        if self._seed is not None:
            random = Random(self._seed)
            *_, wall = [shuffled_tiles(random) for _ in range(len(self._match.rounds) + 1)]
        self._events_shown = 0
        self._commit(self._match.deal(wall))

    def _move(self, seat: int) -> None:
        match, screen = self._match, self._screen
        if match.seats[seat].bot:
            self._commit(self._computers.moved(match, seat))
            return
        view = match.round.game.view(seat)
        if view.drawn is None or seat != self._at_screen:
            self._hand_over(seat)
            screen.heading(say("play.turn", name=match.seats[seat].label))
            reports.show_position(screen, match, view)
            self._show_hands(seat)
        if view.drawn:
            screen.tiles(say("play.drawn"), [view.drawn])
        prompt = say("play.choose", legal=", ".join(map(str, view.legal_actions)))
        while self._match is match:
            typed = screen.ask(prompt)
            try:
                moved = match.act(seat, read_action(typed, view))
            except DominoError as error:
                screen.line(str(error), "yellow")
            else:
                self._commit(moved)

    def _show_hands(self, seat: int) -> None:
        for other, hand in enumerate(self._match.round.game.hands):
            if other != seat and self._match.options.open_hands:
                self._screen.tiles(self._match.seats[other].label, sorted(hand, reverse=True))
        self._screen.tiles(say("hand"), sorted(self._match.round.game.hands[seat], reverse=True))

    def _group_and_score(self) -> None:
        for seat, done in enumerate(self._match.round.done):
            if not done:
                self._hand_over(seat)
                for match in group_tiles(self._screen, self._match, seat):
                    self._commit(match)
        self._show_new_events()
        reports.show_results(self._screen, self._match, self._match.round)
        reports.show_sheet(self._screen, self._match)

    def _hand_over(self, seat: int) -> None:
        """Where people share the terminal, hide one hand before showing the next."""
        match = self._match
        shared = sum(not each.bot for each in match.seats) > 1 and not match.options.open_hands
        if shared and seat != self._at_screen and self._screen.is_interactive:
            self._screen.clear()
            self._screen.ask(say("play.pass", name=match.seats[seat].label))
        self._at_screen = seat
        self._show_new_events()

    def _show_new_events(self) -> None:
        events = self._match.round.game.events
        recent = events[self._events_shown :][-3 * len(self._match.seats) :]
        reports.show_events(self._screen, self._match, recent)
        self._events_shown = len(events)

    def _commit(self, match: Match) -> None:
        self._match = match
        saves.save(self._file, match)
