"""Scoring a hand that belongs to no game. Nothing is stored."""

from collecting_dominoes.match.fields import WrittenLanes, read_lanes
from collecting_dominoes.rules import best_grouping, parse_tiles, score_grouping
from collecting_dominoes.rules.itemised import GroupingView, itemise, written


class ScoredHand(GroupingView):
    tiles: list[str]
    could_join: int
    best: GroupingView | None


def score_hand(tiles: str, lanes: WrittenLanes, *, with_best: bool) -> ScoredHand:
    hand = parse_tiles(tiles)
    grouping = score_grouping(hand, read_lanes(lanes))
    return {
        **itemise(grouping),
        "tiles": written(hand),
        "could_join": len(grouping.could_join),
        "best": itemise(best_grouping(hand)) if with_best else None,
    }
