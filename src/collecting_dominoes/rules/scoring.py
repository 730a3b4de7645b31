"""What groups earn, what unmatched tiles cost, and who wins."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules.arguments import TilesLike, as_tiles, wrong_argument
from collecting_dominoes.rules.drawable import Drawable
from collecting_dominoes.rules.tiles import Tile, distinct_tiles, suit_or_none

Lanes = Mapping[int, Iterable[Tile]]
"""The tiles that a player has put under each suit. A lane of one is not yet a group."""

POINTS_A_TILE = {2: 2, 3: 6, 4: 6, 5: 8, 6: 10, 7: 10}
SMALLEST_GROUP = min(POINTS_A_TILE)


def lane_by_tile(lanes: Lanes) -> dict[Tile, int]:
    """The suit under which each sorted tile lies."""
    return {tile: suit for suit, tiles in lanes.items() for tile in tiles}


def group_points(size: int) -> int:
    return size * POINTS_A_TILE.get(size, 0)


def penalty(unmatched: int) -> int:
    return (0, -2, -6)[unmatched] if unmatched < 3 else -5 * unmatched


def leaders(scores: Sequence[int]) -> list[int]:
    """The highest score wins, and equal scores share the win."""
    return [player for player, score in enumerate(scores) if score == max(scores)]


def totals(rounds: Sequence[Sequence[int | None]], players: int) -> list[int]:
    return [sum(scores[player] or 0 for scores in rounds) for player in range(players)]


@dataclass(frozen=True, slots=True)
class Group:
    suit: int
    tiles: tuple[Tile, ...]

    @property
    def points(self) -> int:
        return group_points(len(self.tiles))


@dataclass(frozen=True, slots=True)
class Grouping(Drawable):
    """A hand arranged for scoring, its biggest group first."""

    groups: tuple[Group, ...]
    unmatched: tuple[Tile, ...]

    @property
    def penalty(self) -> int:
        """What the unmatched tiles cost: zero or less."""
        return penalty(len(self.unmatched))

    @property
    def score(self) -> int:
        return sum(group.points for group in self.groups) + self.penalty

    @property
    def lanes(self) -> dict[int, tuple[Tile, ...]]:
        """The groups as `score_grouping` takes them."""
        return {group.suit: group.tiles for group in self.groups}

    @property
    def could_join(self) -> tuple[Tile, ...]:
        """The unmatched tiles that could each join a group, or make one with another."""
        suits = Counter(group.suit for group in self.groups)
        suits.update(suit for tile in self.unmatched for suit in set(tile))
        return tuple(tile for tile in self.unmatched if any(suits[suit] > 1 for suit in tile))


def score_grouping(hand: TilesLike, groups: Mapping[int, TilesLike] | Grouping) -> Grouping:
    """Itemise a player's own grouping. A tile not listed, or alone in its suit, is unmatched."""
    hand = as_tiles(hand, "hand")
    lanes = groups.lanes if isinstance(groups, Grouping) else groups
    if not isinstance(lanes, Mapping):
        raise wrong_argument("groups", "a Grouping, or {suit: tiles}", groups)
    try:
        listed = [Group(_suit(suit), as_tiles(tiles, "groups")) for suit, tiles in lanes.items()]
        distinct_tiles(tile for group in listed for tile in group.tiles)
        for group in listed:
            _check(group, hand)
    except DominoError as error:
        raise error.about("groups") from None
    scoring = [group for group in listed if len(group.tiles) >= SMALLEST_GROUP]
    scoring.sort(key=lambda group: (len(group.tiles), group.suit), reverse=True)
    matched = {tile for group in scoring for tile in group.tiles}
    return Grouping(tuple(scoring), tuple(tile for tile in hand if tile not in matched))


def _suit(value: object) -> int:
    if (suit := suit_or_none(value)) is None:
        raise DominoError("no_such_suit", suit=repr(value))
    return suit


def _check(group: Group, hand: tuple[Tile, ...]) -> None:
    for tile in group.tiles:
        if tile not in hand:
            raise DominoError("not_in_hand", tile=tile)
        if group.suit not in tile:
            raise DominoError("wrong_suit", tile=tile, suit=group.suit)
