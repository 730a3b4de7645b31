"""A grouping's points as short sums, each with a way to count it."""

from itertools import accumulate
from random import Random
from typing import Literal

from typing_extensions import TypedDict

from collecting_dominoes.rules import Group, Grouping, Lanes, Tile, best_grouping, score_grouping
from collecting_dominoes.rules.itemised import written

Skill = Literal["multiplying", "adding", "taking_away"]

_COUNTED_IN_ONES = 6


class Sum(TypedDict):
    skill: Skill
    terms: list[int]
    """Two: the tiles and the counters of each, or the counters before and those that come or go."""
    answer: int
    counts: list[int]
    """What the child says at each tap in counting along. The last is the answer."""
    choices: list[int]
    tiles: list[str]
    """The group, or the unmatched tiles."""
    suit: int | None


def sums_of(grouping: Grouping) -> list[Sum]:
    """Each group, added to those before it, and then the penalty. No answer is below nothing.

    A pupil's card keeps its answers in this order.
    """
    sums, so_far = [], 0
    for group in grouping.groups:
        sums.append(_multiplying(group))
        if so_far:
            sums.append(_adding(so_far, group.points))
        so_far += group.points
    if grouping.unmatched and grouping.score >= 0:
        sums.append(_taking_away(so_far, -grouping.penalty, written(grouping.unmatched)))
    return sums


def solution(hand: tuple[Tile, ...], lanes: Lanes) -> Grouping:
    """What a pupil counts: their own groups if those are among the best, or else the best."""
    own, best = score_grouping(hand, lanes), best_grouping(hand)
    return own if own.score == best.score else best


def _multiplying(group: Group) -> Sum:
    rows = len(group.tiles)
    each = group.points // rows
    counts = list(accumulate([each] * rows))
    return _sum("multiplying", [rows, each], counts, each, written(group.tiles), group.suit)


def _adding(start: int, more: int) -> Sum:
    """A few are counted on in ones. With more, each tap fills a ten-frame."""
    end = start + more
    counts = [n for n in range(start + 1, end) if more <= _COUNTED_IN_ONES or n % 10 == 0]
    return _sum("adding", [start, more], [*counts, end], 2, [])


def _taking_away(start: int, fewer: int, tiles: list[str]) -> Sum:
    """A few are counted back in ones. With more, each tap pays for one tile."""
    stride = 1 if fewer <= _COUNTED_IN_ONES else fewer // len(tiles)
    counts = list(range(start - stride, start - fewer - 1, -stride))
    return _sum("taking_away", [start, fewer], counts, 2, tiles)


def _sum(
    skill: Skill,
    terms: list[int],
    counts: list[int],
    slip: int,
    tiles: list[str],
    suit: int | None = None,
) -> Sum:
    """The three choices are `slip` apart, and the answer may be any of them."""
    answer = counts[-1]
    below = min(int(Random(f"{skill} {terms} {tiles}").random() * 3), answer // slip)
    return {
        "skill": skill,
        "terms": terms,
        "answer": answer,
        "counts": counts,
        "choices": [answer + slip * (place - below) for place in range(3)],
        "tiles": tiles,
        "suit": suit,
    }
