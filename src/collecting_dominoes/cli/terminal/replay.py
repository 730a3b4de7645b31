"""Stepping through a record in the terminal."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise

from collecting_dominoes.cli.terminal import reports
from collecting_dominoes.cli.terminal.screen import Screen
from collecting_dominoes.match import Match
from collecting_dominoes.messages import say
from collecting_dominoes.rules import Game, write_tiles


def step_through(screen: Screen, match: Match) -> None:
    steps = list(_steps(screen, match))
    at, waits = 0, screen.is_interactive
    with suppress(KeyboardInterrupt, EOFError):
        while at < len(steps):
            steps[at]()
            typed = screen.ask(say("replay.keys"))[:1] if waits and at + 1 < len(steps) else ""
            if typed == "q":
                return
            waits = waits and typed != "e"
            at = max(at - 1, 0) if typed == "b" else at + 1


def _steps(screen: Screen, match: Match) -> Iterator[Callable[[], None]]:
    for number, played in enumerate(match.rounds, start=1):
        moments = list(played.moments())
        yield partial(_deal, screen, match, number, moments[0])
        for move, (before, after) in enumerate(pairwise(moments), start=1):
            yield partial(_move, screen, match, move, before, after)
        if played.is_scored:
            yield partial(reports.show_results, screen, match, played)
    yield partial(_end, screen, match)


def _deal(screen: Screen, match: Match, number: int, game: Game) -> None:
    screen.heading(say("round.of", round=number, rounds=match.options.rounds))
    for seat, hand in zip(match.seats, game.hands, strict=True):
        screen.tiles(seat.label, hand)


def _move(screen: Screen, match: Match, number: int, before: Game, after: Game) -> None:
    events = after.events[len(before.events) :]
    kind, seat, tile = events[0]
    name, tile = match.seats[seat].label, tile or before.drawn or after.drawn
    screen.line(say(f"replay.{kind}", number=number, name=name, tile=tile), "bold")
    reports.show_events(screen, match, events[1:])
    if after.hands != before.hands:
        hand = sorted(after.hands[seat], reverse=True)
        if screen.is_interactive:
            screen.tiles(name, hand)
        else:
            screen.line(f"    {name}: {write_tiles(hand)}")


def _end(screen: Screen, match: Match) -> None:
    reports.show_sheet(screen, match)
    if match.phase != "finished":
        screen.heading(say("error.game_not_finished"))
