"""Whether a hand needs a land's idea: it does if the habit that the idea replaces fails on it.

A sheet number names its puzzles by a seed, so a released definition never changes.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations

from collecting_dominoes.bots.easy import biggest_first
from collecting_dominoes.bots.habits import high_ends
from collecting_dominoes.learn.journey.lands import Idea
from collecting_dominoes.learn.puzzles import Hand, level_of, scores_suit_by_suit
from collecting_dominoes.rules import Grouping, Tile, best_grouping, best_score
from collecting_dominoes.rules.scoring import group_points


def key_tile(idea: Idea, hand: Hand) -> Tile | None:
    """A tile that the old habit gets wrong, or None if the hand is no puzzle for this idea."""
    best = best_grouping(hand)
    if len(best.unmatched) != (idea == "take_discard"):
        return None
    return max(_KEY_TILES[idea](hand, best), default=None)


def _matches(hand: Hand, best: Grouping) -> Iterable[Tile]:
    """No tile has a choice, but looking only at higher ends misses a match."""
    shown = _shown(hand)
    if any(all(shown[suit] > 1 for suit in tile) for tile in hand if tile.high != tile.low):
        return ()
    return high_ends(hand).unmatched


def _third(hand: Hand, best: Grouping) -> Iterable[Tile]:
    """Making any pair that one sees takes the third tile from a group."""
    if _in_two_groups(best) or not _biggest_first_is_safe(hand, best):
        return ()
    pairs = [_showing(suit, hand) for suit, count in _shown(hand).items() if count == 2]
    traps = {tile for pair in pairs if _best_with(pair, hand) < best.score for tile in pair}
    threes = (group for group in best.groups if len(group.tiles) == 3)
    return (tile for group in threes for tile in group.tiles if tile in traps)


def _two_groups(hand: Hand, best: Grouping) -> Iterable[Tile]:
    """Putting a tile in whichever group it fits can cost points. The bigger group is right."""
    if not _in_two_groups(best) or not _biggest_first_is_safe(hand, best):
        return ()
    return (
        tile
        for tile, other in _in_two_groups(best).items()
        if _best_with((*best.lanes[other], tile), hand) < best.score
    )


def _none_out(hand: Hand, best: Grouping) -> Iterable[Tile]:
    """Of equally big groups, making the wrong one first leaves a tile out."""
    hasty = biggest_first(hand)
    if hasty.score < best.score and best.score in scores_suit_by_suit(hand, biggest_first=True):
        return hasty.unmatched
    return ()


def _not_biggest(hand: Hand, best: Grouping) -> Iterable[Tile]:
    """The biggest group first always fails, but some order of whole suits works."""
    shown = _shown(hand)
    given_up = [
        tile for tile, other in _in_two_groups(best).items() if shown[other] == max(shown.values())
    ]
    return given_up if given_up and level_of(hand) == 3 else ()


def _sharing(hand: Hand, best: Grouping) -> Iterable[Tile]:
    """Every order of whole suits fails."""
    shared = _in_two_groups(best)
    return shared if len(shared) > 2 and level_of(hand) == 4 else ()


def _take_discard(hand: Hand, best: Grouping) -> Iterable[Tile]:
    """Finding a group for every tile fails: one has a match, and is still not worth having."""
    if biggest_first(hand).score == best.score:
        return ()  # Too easy for the last land.
    (spare,) = best.unmatched
    others = _without([spare], hand)
    groups = [
        (spare, *partners)
        for suit in set(spare)
        for size in range(1, len(hand))
        for partners in combinations(_showing(suit, others), size)
    ]
    if groups and all(_best_with(group, hand) < best.score for group in groups):
        return (spare,)
    return ()


_KEY_TILES: dict[Idea, Callable[[Hand, Grouping], Iterable[Tile]]] = {
    "matches": _matches,
    "third": _third,
    "two_groups": _two_groups,
    "none_out": _none_out,
    "not_biggest": _not_biggest,
    "sharing": _sharing,
    "take_discard": _take_discard,
}


def _shown(hand: Hand) -> Counter[int]:
    return Counter(suit for tile in hand for suit in set(tile))


def _showing(suit: int, hand: Hand) -> Hand:
    return tuple(tile for tile in hand if suit in tile)


def _without(tiles: Iterable[Tile], hand: Hand) -> Hand:
    return tuple(tile for tile in hand if tile not in tiles)


def _best_with(group: Hand, hand: Hand) -> int:
    """The most that the hand can score once this group is made."""
    return group_points(len(group)) + best_score(_without(group, hand))


def _in_two_groups(grouping: Grouping) -> dict[Tile, int]:
    """The tiles that would fit another of the groups, each with that group's suit."""
    return {
        tile: suit
        for group in grouping.groups
        for tile in group.tiles
        for suit in tile
        if suit != group.suit and suit in grouping.lanes
    }


def _biggest_first_is_safe(hand: Hand, best: Grouping) -> bool:
    return scores_suit_by_suit(hand, biggest_first=True) == {best.score}
