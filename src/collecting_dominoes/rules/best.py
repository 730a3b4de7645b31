"""The best grouping of a hand, exactly.

A grouping sends each tile to one of its two ends; a tile that arrives alone is unmatched. We settle
the suits from six down to blank. All that the settled suits pass on is a *state*: how many tiles
they sent to each lower suit, and how many are unmatched. So only the best way to reach each state
is kept: about a hundred states for 14 tiles, in place of 2**14 groupings.

States and values are packed into integers, so that one addition joins two choices:

    state = unmatched << 21 | tiles in suit 6 << 18 | ... | tiles in suit 0      (3 bits a suit)
    value = points << 64 | tiles left where they lay << 56 | where each tile went (2 bits a tile)
"""

from collections.abc import Iterable, Mapping

from collecting_dominoes.rules.arguments import TilesLike, as_tiles
from collecting_dominoes.rules.scoring import (
    Grouping,
    Lanes,
    group_points,
    lane_by_tile,
    penalty,
    score_grouping,
)
from collecting_dominoes.rules.tiles import SUITS, Tile, distinct_tiles

_UNMATCHED, _POINTS, _UNMOVED = 21, 64, 56
_TO_NEITHER = 2
"""Where a tile goes, besides to its high end (0) and its low end (1)."""

Choice = tuple[int, int]
"""What a decision adds to the state, and to the value."""


def best_score(hand: TilesLike) -> int:
    """The most that these tiles can score."""
    return _search(as_tiles(hand, "hand"), None) >> _POINTS


def best_grouping(hand: TilesLike) -> Grouping:
    """A grouping that scores the most. Often there are several: compare scores, not groupings."""
    tiles = as_tiles(hand, "hand")
    return score_grouping(tiles, _lanes(tiles, _search(tiles, None)))


def nearest_best_lanes(hand: Iterable[Tile], lanes: Lanes) -> dict[int, list[Tile]]:
    """Of all the lanes that score the most, ones that the fewest moves reach from `lanes`."""
    tiles = distinct_tiles(hand)
    return _lanes(tiles, _search(tiles, lane_by_tile(lanes)))


def _search(hand: tuple[Tile, ...], lying: Mapping[Tile, int] | None) -> int:
    best = {0: 0}
    for suit in reversed(SUITS):
        ways: list[Choice] = [(0, 0)]
        for tile in hand:
            if tile[0] == suit:
                choices = _choices(tile, lying)
                ways = [(s + state, v + value) for s, v in ways for state, value in choices]
        best = _settle(suit, best, ways)
    return max(value + (penalty(state >> _UNMATCHED) << _POINTS) for state, value in best.items())


def _choices(tile: Tile, lying: Mapping[Tile, int] | None) -> list[Choice]:
    """Where one tile can go. Leaving it out never scores more, but can save a move."""
    place = 2 * tile.bit
    choices = []
    for end, suit in enumerate(tile if tile.high != tile.low else tile[:1]):
        unmoved = lying is not None and lying.get(tile) == suit
        choices.append((1 << 3 * suit, unmoved << _UNMOVED | end << place))
    if lying is not None and tile not in lying:
        choices.append((1 << _UNMATCHED, 1 << _UNMOVED | _TO_NEITHER << place))
    return choices


def _settle(suit: int, best: dict[int, int], ways: list[Choice]) -> dict[int, int]:
    """Try each way from each state, and score the suit, which can get no more tiles."""
    shift, closings = 3 * suit, _CLOSINGS[suit]
    settled: dict[int, int] = {}
    for earlier_state, earlier_value in best.items():
        for state, value in ways:
            state += earlier_state
            emptied, points = closings[state >> shift & 7]
            state += emptied
            value += earlier_value + points
            if value > settled.get(state, -1):
                settled[state] = value
    return settled


def _closing(suit: int, size: int) -> Choice:
    """Scoring a suit takes its tiles out of the state, and counts a lone one as unmatched."""
    return ((size == 1) << _UNMATCHED) - (size << 3 * suit), group_points(size) << _POINTS


_CLOSINGS = [[_closing(suit, size) for size in range(8)] for suit in SUITS]


def _lanes(hand: tuple[Tile, ...], value: int) -> dict[int, list[Tile]]:
    lanes: dict[int, list[Tile]] = {}
    for tile in hand:
        end = value >> 2 * tile.bit & 3
        if end != _TO_NEITHER:
            lanes.setdefault(tile[end], []).append(tile)
    return lanes
