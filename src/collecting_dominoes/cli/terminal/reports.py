"""Prints a match's events, position and results."""

from collections.abc import Iterable

from collecting_dominoes.cli.terminal.screen import Screen
from collecting_dominoes.match import Match, Round
from collecting_dominoes.messages import say
from collecting_dominoes.rules import Event, View


def show_events(screen: Screen, match: Match, events: Iterable[Event]) -> None:
    for kind, seat, tile in events:
        screen.line(say(f"event.{kind}", name=match.seats[seat].label, tile=tile))


def show_position(screen: Screen, match: Match, view: View) -> None:
    """What everyone can see: the wall, the sizes of the hands, and the discards."""
    sizes = zip(match.seats, view.hand_sizes, strict=True)
    holdings = ", ".join(say("play.holds", name=seat.label, count=size) for seat, size in sizes)
    screen.line(f"{say('wall', count=view.wall_count)}. {holdings}.")
    for stood_in in match.stood_in_for:
        screen.line(say("own_bot.stood_in", name=match.seats[stood_in].label), "yellow")
    for seat, tile in view.discards:
        screen.tiles(say("play.from", name=match.seats[seat].label), [tile])


def show_results(screen: Screen, match: Match, played: Round) -> None:
    for number, (seat, best) in enumerate(zip(match.seats, played.best_groupings, strict=True)):
        grouping = played.grouping(number)
        screen.heading(say("score.scored", name=seat.label, count=grouping.score))
        if played.helped[number]:
            screen.line(
                say("own_bot.stood_in" if seat.has_own_bot else "score.helped", name=seat.label)
            )
        if grouping.score < best.score and not seat.bot:
            screen.line(say("play.best_possible", score=best.score))
        screen.grouping(grouping)


def show_sheet(screen: Screen, match: Match) -> None:
    names = [seat.label for seat in match.seats]
    screen.sheet(names, match.sheet, match.totals, [names[seat] for seat in match.winners])
