"""One person's grouping in the terminal."""

from collections.abc import Iterator

from collecting_dominoes.cli.terminal.commands import rearranged
from collecting_dominoes.cli.terminal.screen import Screen
from collecting_dominoes.errors import DominoError
from collecting_dominoes.match import Match
from collecting_dominoes.messages import say
from collecting_dominoes.rules import Lanes, best_grouping

_FOR_ME = "best", "group for me"


def group_tiles(screen: Screen, match: Match, seat: int) -> Iterator[Match]:
    """The match after each change, ending with the one in which the seat is done."""
    hand = match.round.game.hands[seat]
    history: list[Lanes] = [match.round.lanes[seat]]
    warned = False
    screen.heading(say("play.group", name=match.seats[seat].label))
    screen.line(say("play.group.how"))
    if match.options.hints:
        screen.line(say("play.group.how_best"))
    screen.grouping(match.round.grouping(seat))
    prompt = say("play.group.choose" if match.options.hints else "play.group.choose_unaided")
    while True:
        typed = screen.ask(prompt)
        if typed == "done":
            if warned or not match.round.grouping(seat).could_join:
                yield match.group(seat, history[-1], done=True)
                return
            warned = True
            screen.line(f"{say('play.group.could_join')} {say('play.group.sure')}", "yellow")
            continue
        try:
            if typed == "undo":
                changed = history[:-1] or history
            elif typed in _FOR_ME:
                if not match.options.hints:
                    raise DominoError("hints_off")
                match, changed = match.with_help(seat), [*history, best_grouping(hand).lanes]
            else:
                changed = [
                    *history,
                    {} if typed == "again" else rearranged(typed, history[-1], hand),
                ]
            match, history = match.group(seat, changed[-1], done=False), changed
        except DominoError as error:
            screen.line(str(error), "yellow")
            continue
        yield match
        screen.grouping(match.round.grouping(seat))
