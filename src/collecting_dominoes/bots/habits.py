"""Ways of grouping that fall short of the best. None depends on the order of the hand."""

from collections.abc import Iterable

from collecting_dominoes.bots.easy import biggest_first
from collecting_dominoes.rules import Grouping, Tile, score_grouping
from collecting_dominoes.rules.arguments import as_tiles
from collecting_dominoes.rules.scoring import lane_by_tile


def only_groups(hand: Iterable[Tile], count: int) -> Grouping:
    """Biggest first, but it stops looking after `count` groups."""
    tiles = as_tiles(hand, "hand")
    groups = biggest_first(tiles).groups[:count]
    return score_grouping(tiles, {group.suit: group.tiles for group in groups})


def high_ends(hand: Iterable[Tile]) -> Grouping:
    """Each tile goes by its higher end, as if it had no other."""
    return _laid({tile: tile.high for tile in as_tiles(hand, "hand")})


def improved_once(grouping: Grouping) -> Grouping:
    """After the one move that gains most, if any gains."""
    lying = {tile: tile.high for tile in grouping.unmatched} | lane_by_tile(grouping.lanes)
    moved = (_laid(lying | {tile: suit}) for tile in sorted(lying) for suit in tile)
    return max((grouping, *moved), key=lambda each: each.score)


def _laid(suits: dict[Tile, int]) -> Grouping:
    lanes: dict[int, list[Tile]] = {}
    for tile, suit in suits.items():
        lanes.setdefault(suit, []).append(tile)
    return score_grouping(suits, lanes)
