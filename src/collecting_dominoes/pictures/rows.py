"""What a picture shows: rows of tiles, each with a few words."""

from collections.abc import Sequence
from typing import NamedTuple

from collecting_dominoes.messages import say
from collecting_dominoes.rules import Game, Grouping, Tile, View, best_grouping

Face = tuple[int, int] | None
"""A tile's ends, the upper first, or None if it lies face down."""


class Run(NamedTuple):
    """Tiles that lie side by side."""

    faces: Sequence[Face]
    caption: str = ""
    suit: int | None = None
    ringed: bool = False


class Row(NamedTuple):
    label: str
    note: str
    runs: Sequence[Run]
    lit: bool = False
    small: bool = False
    wins: bool = False


def of_grouping(grouping: Grouping) -> list[Row]:
    return [Row(say("total"), _points(grouping.score), _groups(grouping))]


def of_game(game: Game) -> list[Row]:
    """Every tile face up. Once play is over, each hand is grouped at its best."""
    if game.is_over:
        winners = game.winners
        seats = [_scored(seat, hand, seat in winners) for seat, hand in enumerate(game.hands)]
    else:
        drawn = [game.drawn] if game.drawn else []
        seats = [_hand(seat, hand, game.to_move, drawn) for seat, hand in enumerate(game.hands)]
    return [*seats, *_middle(game.view(), game.wall)]


def of_view(view: View) -> list[Row]:
    """Of another's hand, only the tiles that every player saw them take are face up."""
    drawn = [view.drawn] if view.events and view.events[-1].kind == "draw" else []
    seats = []
    for seat, size in enumerate(view.hand_sizes):
        taken = [e.tile for e in view.events if e.kind == "take" and e.seat == seat]
        faces = view.hand if seat == view.seat else [*[None] * (size - len(taken)), *taken]
        seats.append(_hand(seat, faces, view.to_move, drawn))
    return [*seats, *_middle(view, [None] * view.wall_count)]


def _hand(seat: int, faces: Sequence[Face], to_move: int | None, drawn: Sequence[Face]) -> Row:
    if seat != to_move:
        return Row(_seat(seat), _tiles(faces), [Run(faces)])
    runs = [Run(faces), Run(drawn, say("notebook.drawn"), ringed=True)]
    return Row(_seat(seat), say("notebook.to_move"), runs, lit=True)


def _scored(seat: int, hand: Sequence[Tile], wins: bool) -> Row:
    grouping = best_grouping(hand)
    return Row(_seat(seat), _points(grouping.score), _groups(grouping), lit=wins, wins=wins)


def _middle(view: View, wall: Sequence[Face]) -> list[Row]:
    """What is in no hand. A row that would be empty is left out."""
    discards = [Run([each.tile], _seat(each.seat)) for each in view.discards]
    dead = [event.tile for event in view.events if event.kind == "dead"]
    rows = [
        Row(say("notebook.discards"), _tiles(discards), discards),
        Row(say("notebook.dead"), _tiles(dead), [Run(dead)], small=True),
        Row(say("notebook.wall"), _tiles(wall), [Run(wall)], small=True),
    ]
    return [row for row in rows if any(run.faces for run in row.runs)]


def _groups(grouping: Grouping) -> list[Run]:
    runs = [
        Run(
            [_suit_up(tile, group.suit) for tile in group.tiles],
            f"{say(f'suit.{group.suit}')} +{group.points}",
            group.suit,
        )
        for group in grouping.groups
    ]
    cost = f"{say('unmatched').lower()} −{-grouping.penalty}"
    return [*runs, Run(grouping.unmatched, cost)]


def _suit_up(tile: Tile, suit: int) -> Face:
    return suit, sum(tile) - suit


def _seat(seat: int) -> str:
    return say("notebook.seat", seat=seat)


def _tiles(tiles: Sequence[object]) -> str:
    return say("tiles", count=len(tiles))


def _points(count: int) -> str:
    return say("points", count=count).replace("-", "−")
