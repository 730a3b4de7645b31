"""Sets of tiles as bits, and shuffled walls of them."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules import ALL_TILES, Tile
from collecting_dominoes.rules.tiles import distinct_tiles

Masks = NDArray[np.uint32]
Flags = NDArray[np.bool_]
Scores = NDArray[np.int16]

TILES = len(ALL_TILES)
WHOLE_SET = (1 << TILES) - 1
EACH_TILE: Masks = np.uint32(1) << np.arange(TILES, dtype=np.uint32)


def to_mask(tiles: Iterable[Tile]) -> int:
    return sum(1 << tile.bit for tile in distinct_tiles(tiles))


def to_tiles(mask: int) -> tuple[Tile, ...]:
    bits = int(whole_numbers(mask, "masks", WHOLE_SET))
    return tuple(tile for tile in ALL_TILES if bits >> tile.bit & 1)


def whole_numbers(values: ArrayLike, what: str, highest: int, lowest: int = 0) -> NDArray[np.int64]:
    """`values` as an array, once it is sure that they are integers in range."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise DominoError("not_integers", what=what, kind="ragged lists") from None
    too_big = array.dtype == object and all(type(value) is int for value in array.flat)
    if array.size and array.dtype.kind not in "iu" and not too_big:
        raise DominoError("not_integers", what=what, kind=array.dtype)
    if array.size and not lowest <= array.min() <= array.max() <= highest:
        value = array.min() if array.min() < lowest else array.max()
        raise DominoError("out_of_range", what=what, lowest=lowest, highest=highest, value=value)
    return array


def random_bits(seed: int | None, *stream: int) -> np.random.PCG64:
    """We use its raw bits: only they are promised to repeat in every numpy release."""
    return np.random.PCG64(None if seed is None else [seed % 2**64, *stream])


def shuffled_bits(tiles: int, count: int, random: np.random.PCG64) -> Masks:
    """`count` rows, each the tiles of one mask as bit numbers in an order of its own."""
    bits = np.flatnonzero(EACH_TILE & tiles).astype(np.uint32)
    # Sorting is numpy's quickest way to shuffle many short rows: a tile rides under random bits.
    keys = random.random_raw((count * len(bits) + 1) // 2).view(np.uint32)[: count * len(bits)]
    keys = keys.reshape(count, len(bits))
    keys &= ~np.uint32(31)
    keys |= bits
    keys.sort(axis=1)
    keys &= 31
    return keys
