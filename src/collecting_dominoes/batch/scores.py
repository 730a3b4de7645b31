"""The best scores of many hands, by looking up each hand's shape, and who wins."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from collecting_dominoes.batch import shapes
from collecting_dominoes.batch.masks import WHOLE_SET, Masks, Scores, whole_numbers
from collecting_dominoes.rules import ALL_TILES

WHOLE_WIN = 12
"""Wins are counted in twelfths, which two, three or four winners can share exactly."""

_AT_ONCE = 1 << 14
"""Few enough that the working arrays stay in the processor's cache."""


def best_scores(masks: ArrayLike) -> Scores:
    """The best score of each hand, exactly, in an array of the same shape."""
    hands = whole_numbers(masks, "masks", "masks", WHOLE_SET)
    flat, scores = hands.reshape(-1), np.empty(hands.size, dtype=np.int16)
    for start in range(0, hands.size, _AT_ONCE):
        part = slice(start, start + _AT_ONCE)
        scores[part] = unchecked_scores(flat[part].astype(np.uint32, copy=False))
    return scores.reshape(hands.shape)


def unchecked_scores(hands: Masks) -> Scores:
    lookups = _lookups()
    split = lookups.split_low.take(hands & 0x3FFF) | lookups.split_high.take(hands >> 14)
    found = lookups.graphs.take(split >> 7)
    doubles = lookups.doubles.take(found >> 18 << 7 | split & 127)
    return lookups.scores.take(found & 0x3FFFF | doubles)


class _Lookups:
    """About 9 MB, built from the stored shapes at the first call."""

    def __init__(self) -> None:
        with np.load(shapes.FILE) as stored:
            examples = stored["graphs"].tolist()
            # [shape << 7 | doubles] is the score.
            self.scores: Scores = stored["scores"].reshape(-1)

        # Each half of a mask gives its part of `graph << 7 | doubles`.
        order = (*shapes.DOUBLES, *shapes.LINES)
        moved = np.array([1 << order.index(tile) for tile in ALL_TILES], dtype=np.uint32)
        self.split_low, self.split_high = map(shapes.subset_sums, np.split(moved, 2))

        # [graph] is `renaming << 18 | shape << 7`: how that shape's example becomes this graph.
        self.graphs: Masks = np.empty(1 << len(shapes.LINES), dtype=np.uint32)
        renamings = np.arange(len(shapes.RENAMINGS), dtype=np.uint32) << 18
        renamed = shapes.Renamer()
        for shape, example in enumerate(examples):
            self.graphs[renamed(example).astype(np.intp)] = renamings | shape << 7

        # [renaming << 7 | doubles] is those doubles with the renaming undone.
        undone = np.uint32(1) << np.argsort(shapes.RENAMINGS, axis=1).astype(np.uint32)
        self.doubles = shapes.subset_sums(undone.T).T.astype(np.uint8).reshape(-1)


_lookups = cache(_Lookups)


def win_shares(scores: Scores) -> NDArray[np.uint8]:
    """For scores with a row for each seat: each seat's share of each game's win."""
    winners = (scores == scores.max(axis=0)).view(np.uint8)
    shares: NDArray[np.uint8] = winners * (WHOLE_WIN // winners.sum(axis=0, dtype=np.uint8))
    return shares
