"""Sets of tiles as bits, and shuffled walls of them."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules import ALL_TILES, Tile
from collecting_dominoes.rules.arguments import TilesLike, as_integer, as_tiles, wrong_argument

Masks = NDArray[np.uint32]
Flags = NDArray[np.bool_]
Scores = NDArray[np.int16]

TILES = len(ALL_TILES)
WHOLE_SET = (1 << TILES) - 1
EACH_TILE: Masks = np.uint32(1) << np.arange(TILES, dtype=np.uint32)


def to_mask(tiles: TilesLike) -> int:
    return sum(1 << tile.bit for tile in as_tiles(tiles, "tiles"))


def to_tiles(mask: int) -> tuple[Tile, ...]:
    bits = whole_number(mask, "mask", "masks", WHOLE_SET)
    return tuple(tile for tile in ALL_TILES if bits >> tile.bit & 1)


def as_array(values: ArrayLike, argument: str, what: str) -> NDArray[Any]:
    try:
        return np.asarray(values)
    except ValueError:
        raise DominoError("not_integers", what=what, kind="ragged lists").about(argument) from None


def whole_numbers(values: ArrayLike, argument: str, what: str, highest: int) -> NDArray[np.int64]:
    """`values` as an array. Each must be an integer from 0 to `highest`."""
    array = as_array(values, argument, what)
    if not array.size:
        return np.zeros(array.shape, dtype=np.int64)
    unbounded = array.dtype == object and all(type(value) is int for value in array.flat)
    if array.dtype.kind not in "iu" and not unbounded:
        raise DominoError("not_integers", what=what, kind=array.dtype).about(argument)
    if not 0 <= array.min() <= array.max() <= highest:
        value = array.min() if array.min() < 0 else array.max()
        error = DominoError("out_of_range", what=what, lowest=0, highest=highest, value=value)
        raise error.about(argument)
    return array.astype(np.int64) if unbounded else array


def whole_number(value: int, argument: str, what: str, highest: int) -> int:
    array = whole_numbers(value, argument, what, highest)
    if array.size != 1:
        raise wrong_argument(argument, "one integer", value)
    return int(array.item())


def random_bits(seed: int | None, *stream: int) -> np.random.PCG64:
    """We use its raw bits: only they are promised to repeat in every numpy release."""
    if seed is None:
        return np.random.PCG64()
    return np.random.PCG64([as_integer(seed, "seed") % 2**64, *stream])


def shuffled_bits(tiles: int, count: int, random: np.random.PCG64) -> Masks:
    """`count` rows, each the tiles of one mask as bit numbers in an order of its own."""
    bits = np.flatnonzero(EACH_TILE & tiles).astype(np.uint32)
    # Sorting is numpy's quickest shuffle of short rows. A key is 27 random bits and then a tile.
    keys = random.random_raw((count * len(bits) + 1) // 2).view(np.uint32)[: count * len(bits)]
    keys = keys.reshape(count, len(bits))
    keys &= ~np.uint32(31)
    keys |= bits
    keys.sort(axis=1)
    keys &= 31
    return keys
