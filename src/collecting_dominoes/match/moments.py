"""The table after each of the last few events, so that a screen can show them one at a time."""

from typing import NamedTuple

from collecting_dominoes.rules import Game, Tile
from collecting_dominoes.rules.view import Discard

EVENTS_A_SEAT = 4
"""A turn has at most three events, so this reaches back over a whole turn of the table."""


class Moment(NamedTuple):
    """What lay on the table. It holds every hand, so it is shown only through a view."""

    to_move: int | None
    wall_count: int
    hands: tuple[tuple[Tile, ...], ...]
    discards: tuple[Discard, ...]


def with_moments_of(game: Game, recent: tuple[Moment, ...] = ()) -> tuple[Moment, ...]:
    """The recent moments, once a deal or an action has led on from them to `game`."""
    now = Moment(game.to_move, len(game.wall), game.hands, game.discards)
    if recent and game.events[-1].kind == "dead":
        # One action made two events. Between them, the oldest discard still lay there.
        recent += (now._replace(discards=(recent[-1].discards[0], *now.discards)),)
    return (*recent[-EVENTS_A_SEAT * game.players :], now)
