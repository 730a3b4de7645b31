"""Generates grouping puzzles. A level is defined by which easy ways of grouping fail."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from math import ceil
from random import Random

from typing_extensions import TypedDict

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules import ALL_TILES, SUITS, Tile, best_grouping, best_score
from collecting_dominoes.rules.itemised import written
from collecting_dominoes.rules.scoring import group_points, penalty
from collecting_dominoes.rules.tiles import shuffled_tiles

Hand = tuple[Tile, ...]

HAND_SIZES = {1: (5, 6), 2: (6, 7, 8), 3: (7, 8, 9), 4: (9, 10, 11, 12)}
MOST_PUZZLES = 200
"""On one worksheet."""

_SUIT_MASKS = [sum(1 << tile.bit for tile in ALL_TILES if suit in tile) for suit in SUITS]


class PuzzleView(TypedDict):
    tiles: list[str]
    score: int


def puzzles(level: int, seed: int, count: int) -> list[Hand]:
    """All different. One seed gives the same ones everywhere, whatever the count."""
    if level not in HAND_SIZES:
        raise DominoError("no_such_level", level=level)
    random = Random(f"puzzle {level} {seed}")
    return find_hands(lambda hand: level_of(hand) == level, HAND_SIZES[level], random, count)


def find_hands(
    is_wanted: Callable[[Hand], object], sizes: Sequence[int], random: Random, count: int
) -> list[Hand]:
    """The first different hands that are wanted, of those that `random` deals.

    So that guessing does not pay, no best score is the answer to more than two in five.
    """
    if not 1 <= count <= MOST_PUZZLES:
        raise DominoError("puzzle_count", count=count, limit=MOST_PUZZLES)
    found: dict[frozenset[Tile], Hand] = {}
    answers: Counter[int] = Counter()
    while len(found) < count:
        hand = shuffled_tiles(random)[: sizes[int(random.random() * len(sizes))]]
        if frozenset(hand) in found or not is_wanted(hand):
            continue
        if answers[answer := best_score(hand)] < ceil((len(found) + 1) * 2 / 5):
            found[frozenset(hand)] = hand
            answers[answer] += 1
    return list(found.values())


def puzzle_view(hand: Hand) -> PuzzleView:
    """It has no answer in it: any grouping with this score is right."""
    return {"tiles": written(hand), "score": best_score(hand)}


def level_of(hand: Hand) -> int | None:
    """None for a hand that would make a poor puzzle, or whose level depends on breaking a tie."""
    best = best_grouping(hand)
    if len(best.groups) < 2 or len(best.unmatched) > 1:
        return None
    by_biggest = scores_suit_by_suit(hand, biggest_first=True)
    if best.score not in by_biggest:
        return 3 if best.score in scores_suit_by_suit(hand, biggest_first=False) else 4
    if len(by_biggest) > 1:
        return None
    suits = best.lanes.keys()
    return 2 if any(len(suits & set(tile)) == 2 for tile in hand) else 1


def scores_suit_by_suit(hand: Hand, *, biggest_first: bool) -> frozenset[int]:
    """Every score that comes of letting one suit after another take all its tiles that are left."""

    @cache
    def scores(left: int) -> frozenset[int]:
        sizes = [(left & suit).bit_count() for suit in _SUIT_MASKS]
        if max(sizes) < 2:
            return frozenset([penalty(left.bit_count())])
        least = max(sizes) if biggest_first else 2
        return frozenset(
            group_points(size) + rest
            for suit, size in zip(_SUIT_MASKS, sizes, strict=True)
            if size >= least
            for rest in scores(left & ~suit)
        )

    return scores(sum(1 << tile.bit for tile in hand))
