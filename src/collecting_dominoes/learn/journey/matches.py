"""A match against a land's animal: one round, on a deal that the land's idea wins."""

from collecting_dominoes.errors import DominoError
from collecting_dominoes.learn.journey.lands import Stop
from collecting_dominoes.learn.journey.seeds import MATCH_SEEDS
from collecting_dominoes.learn.journey.stops import shuffle
from collecting_dominoes.match import Match, Options, Seat

CHILD, ANIMAL = 0, 1


def journey_match(stop: Stop, child: Seat, tries: int) -> Match:
    """The stop's deals are used in turn, so that the next try is another game."""
    if stop.kind != "match":
        raise DominoError("stop_is_a_puzzle")
    seeds = MATCH_SEEDS[stop.id]
    return dealt(stop, child, seeds[tries % len(seeds)])


def dealt(stop: Stop, child: Seat, seed: int) -> Match:
    seats = Seat(name=child.name, picture=child.picture), Seat(bot=stop.land.bot)
    # The dragon discards only on its last turn. It must start, for the child to get a turn after.
    first = ANIMAL if stop.land.idea == "take_discard" else CHILD
    return Match.lobby(seats, Options(first=first)).deal(shuffle(stop, seed))


def match_stars(match: Match) -> int | None:
    """None until it is over. One for a win, two without help, three with the best grouping too."""
    if match.phase != "finished":
        return None
    played = match.round
    if CHILD not in match.winners:
        return 0
    if played.helped[CHILD]:
        return 1
    return 3 if played.scores[CHILD] == played.best_groupings[CHILD].score else 2
