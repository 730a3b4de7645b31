"""Hands that differ only in the names of their suits, and so score alike.

Without its doubles, a hand is a graph: its suits are points and its tiles are lines. The 2**21
such graphs have only 1,044 *shapes*. `shapes.npz` holds one graph of each shape, and its best score
with each of the 128 sets of doubles. `scripts/make_shapes.py` makes that file.
"""

from itertools import permutations
from pathlib import Path

import numpy as np

from collecting_dominoes.batch.masks import Masks
from collecting_dominoes.rules import ALL_TILES, SUITS

FILE = Path(__file__).with_name("shapes.npz")

LINES = tuple(tile for tile in ALL_TILES if tile.high != tile.low)
DOUBLES = tuple(tile for tile in ALL_TILES if tile.high == tile.low)
RENAMINGS = np.array(list(permutations(SUITS)), dtype=np.uint32)


def subset_sums(values: Masks) -> Masks:
    """Row `m` is the sum of those rows of `values` whose bits are set in `m`."""
    sums = np.zeros((1 << len(values), *values.shape[1:]), dtype=np.uint32)
    for bit, value in enumerate(values):
        np.add(sums[: 1 << bit], value, out=sums[1 << bit : 2 << bit])
    return sums


class Renamer:
    """Gives a graph as it is under each of the 5,040 renamings."""

    def __init__(self) -> None:
        line_of = np.zeros((len(SUITS), len(SUITS)), dtype=np.uint32)
        for bit, (high, low) in enumerate(LINES):
            line_of[high, low] = line_of[low, high] = 1 << bit
        renamed = np.array([line_of[RENAMINGS[:, high], RENAMINGS[:, low]] for high, low in LINES])
        self._thirds = [subset_sums(third) for third in np.split(renamed, 3)]

    def __call__(self, graph: int) -> Masks:
        low, middle, high = self._thirds
        renamed: Masks = low[graph & 127] | middle[graph >> 7 & 127] | high[graph >> 14]
        return renamed
