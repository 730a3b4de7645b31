"""What both adapters share: actions as numbers, a view as an array or as text, and the rewards."""

import operator
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from collecting_dominoes.errors import DominoError
from collecting_dominoes.messages import say
from collecting_dominoes.rules import ALL_TILES, Action, View, write_tiles
from collecting_dominoes.rules.actions import ALL_ACTIONS
from collecting_dominoes.rules.scoring import leaders

NUMBER_OF = {action: number for number, action in enumerate(ALL_ACTIONS)}

_TILES = len(ALL_TILES)
_BIT = {tile: tile.bit for tile in ALL_TILES}
_HAND, _DRAWN, _DEAD, _FIRST_SEAT = range(4)
_LYING, _TAKEN, _DISCARDED, _PLANES_A_SEAT = range(4)


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(say("missing_extra", extra=extra), name=error.name) from error


def action_for(number: int) -> Action:
    if not hasattr(number, "__index__") or operator.index(number) not in range(len(ALL_ACTIONS)):
        raise DominoError("not_an_action_number", text=repr(number))
    return ALL_ACTIONS[number]


def observation_size(players: int) -> int:
    return (_FIRST_SEAT + _PLANES_A_SEAT * players) * _TILES + 2 * players + 1


def observation(view: View) -> NDArray[np.int8]:
    """Planes of 28 tiles, then counts. Seats are in order of play from the viewer's own."""
    players, own = view.players, view.seat or 0
    values = bytearray(observation_size(players))
    start = [(_FIRST_SEAT + (s - own) % players * _PLANES_A_SEAT) * _TILES for s in range(players)]
    for held in view.hand:
        values[_HAND * _TILES + _BIT[held]] = 1
    if view.drawn:
        values[_DRAWN * _TILES + _BIT[view.drawn]] = 1
    for seat, lying in view.discards:
        values[start[seat] + _LYING * _TILES + _BIT[lying]] = 1
    for kind, seat, tile in view.events:
        if tile and kind == "dead":
            values[_DEAD * _TILES + _BIT[tile]] = 1
        elif tile:
            values[
                start[seat] + (_TAKEN if kind == "take" else _DISCARDED) * _TILES + _BIT[tile]
            ] = 1
    moving = [(own + place) % players == view.to_move for place in range(players)]
    counts = (*moving, *view.hand_sizes[own:], *view.hand_sizes[:own], view.wall_count)
    values[-len(counts) :] = counts
    return np.frombuffer(values, dtype=np.int8)


def description(view: View) -> str:
    """All that the view holds, so that it also serves as a perfect memory of the round."""
    events = ", ".join(f"{seat} {kind} {tile or ''}".strip() for kind, seat, tile in view.events)
    return (
        f"seat {view.seat}; hand {write_tiles(view.hand)}; drawn {view.drawn or 'none'};"
        f" wall {view.wall_count}; events {events}"
    )


def win_shares(scores: list[int]) -> list[float]:
    winners = leaders(scores)
    return [(seat in winners) / len(winners) for seat in range(len(scores))]
