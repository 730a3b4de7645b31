"""Stepping through a record in the terminal."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise

from collecting_dominoes.cli.terminal import telling
from collecting_dominoes.cli.terminal.screen import Screen
from collecting_dominoes.messages import say
from collecting_dominoes.rules import Game, write_tiles
from collecting_dominoes.table import Table


def step_through(screen: Screen, table: Table) -> None:
    steps = list(_steps(screen, table))
    at, waits = 0, screen.is_interactive
    with suppress(KeyboardInterrupt, EOFError):
        while at < len(steps):
            steps[at]()
            typed = screen.ask(say("replay.keys"))[:1] if waits and at + 1 < len(steps) else ""
            if typed == "q":
                return
            waits = waits and typed != "e"
            at = max(at - 1, 0) if typed == "b" else at + 1


def _steps(screen: Screen, table: Table) -> Iterator[Callable[[], None]]:
    for number, played in enumerate(table.rounds, start=1):
        moments = list(played.moments())
        yield partial(_deal, screen, table, number, moments[0])
        for move, (before, after) in enumerate(pairwise(moments), start=1):
            yield partial(_move, screen, table, move, before, after)
        if played.is_scored:
            yield partial(telling.tell_results, screen, table, played)
    yield partial(_end, screen, table)


def _deal(screen: Screen, table: Table, number: int, game: Game) -> None:
    screen.heading(say("round.of", round=number, rounds=table.options.rounds))
    for seat, hand in zip(table.seats, game.hands, strict=True):
        screen.tiles(seat.label, hand)


def _move(screen: Screen, table: Table, number: int, before: Game, after: Game) -> None:
    events = after.events[len(before.events) :]
    kind, seat, tile = events[0]
    name, tile = table.seats[seat].label, tile or before.drawn or after.drawn
    screen.line(say(f"replay.{kind}", number=number, name=name, tile=tile), "bold")
    telling.tell_events(screen, table, events[1:])
    if after.hands != before.hands:
        hand = sorted(after.hands[seat], reverse=True)
        if screen.is_interactive:
            screen.tiles(name, hand)
        else:
            screen.line(f"    {name}: {write_tiles(hand)}")


def _end(screen: Screen, table: Table) -> None:
    telling.tell_sheet(screen, table)
    if table.phase != "finished":
        screen.heading(say("error.game_not_finished"))
