"""Reads a picture in two stages: one network proposes boxes, and the other reads each box."""

from dataclasses import dataclass
from statistics import median

import numpy as np

from collecting_dominoes.rules import ALL_TILES, Tile
from collecting_dominoes.vision.boxes import (
    WIDTH_IN_CROP,
    apart,
    corrected,
    crop,
    halved,
    points_in,
)
from collecting_dominoes.vision.networks import CELL, USUAL_WIDTH, Array, run

SURE = 0.9
"""A tile that is less sure than this is worth a look."""

_PROPOSED = 0.15
_WORTH_A_SECOND_LOOK = 0.2
_KEPT = 0.4
_SUREST_AT_LEAST = 0.7
"""A patterned cloth gives a few faint tiles, and no clear one."""
_MOST_PROPOSALS = 64
_SMALLEST_PICTURE = 24
_SIZE_RANGE = 1.7
"""Perspective makes no tile this many times wider or narrower than the usual one."""
_CORNERS = np.array([-1 - 0.5j, 1 - 0.5j, 1 + 0.5j, -1 + 0.5j])
_HALF_TURN = np.array([0, 0, np.pi, 0])
_HIGH, _LOW = np.array([tuple(tile) for tile in ALL_TILES]).T


@dataclass(frozen=True)
class FoundTile:
    tile: Tile
    corners: tuple[tuple[float, float], ...]
    """Four, in order round the tile: x and y in pixels, from the upright picture's top left."""
    sure: float
    """From 0 to 1."""

    @property
    def is_unsure(self) -> bool:
        return self.sure < SURE


def read_pixels(pixels: Array, scale: float = 1) -> list[FoundTile]:
    """`pixels` is rows of red, green and blue bytes. Corners are multiplied by `scale`."""
    pyramid = [pixels]
    while min(pyramid[-1].shape[:2]) >= 2 * _SMALLEST_PICTURE:
        pyramid.append(halved(pyramid[-1]))
    boxes, proposed = _proposals(pyramid)
    if len(boxes):
        is_tile, _, boxes = _look(pyramid, boxes)
        likely = np.sqrt(proposed * is_tile)
        again = [at for at in apart(boxes, likely, 0.3) if likely[at] > _WORTH_A_SECOND_LOOK]
        boxes, proposed = boxes[again], proposed[again]
    if not len(boxes):
        return []
    # Each is read again in its corrected box, both ways round.
    is_tile, tiles, better = _look(pyramid, np.concatenate([boxes, boxes + _HALF_TURN]))
    is_tile, tiles = is_tile.reshape(2, -1).mean(0), tiles.reshape(2, len(boxes), -1).mean(0)
    kept = _believable(better[: len(boxes)], is_tile * np.sqrt(proposed * tiles.max(1)))
    found = [
        FoundTile(tile, _corners(better[at], scale), float(is_tile[at] * chance))
        for at, (tile, chance) in zip(kept, each_once(tiles[kept]), strict=True)
    ]
    if all(each.sure < _SUREST_AT_LEAST for each in found):
        return []
    return sorted(found, key=lambda each: each.tile, reverse=True)


def _proposals(pyramid: list[Array]) -> tuple[Array, Array]:
    """Boxes, and the chance that each is a tile."""
    boxes, scores = [np.zeros((0, 4))], [np.zeros(0)]
    for level, picture in enumerate(pyramid[1:], start=1):
        cells = run("finder", picture[None])[0]
        rows, columns = np.nonzero(_chance(cells[..., 0]) > _PROPOSED)
        score, right, down, cos, sin, growth = cells[rows, columns].T
        x, y = (columns + 0.5 + right) * CELL, (rows + 0.5 + down) * CELL
        found = np.stack([x, y, np.arctan2(sin, cos) / 2, USUAL_WIDTH * np.exp(growth)], axis=1)
        boxes.append(_scaled(found, 2**level))
        scores.append(score)
    everything, chances = np.concatenate(boxes), _chance(np.concatenate(scores))
    best = apart(everything, chances, 0.45)[:_MOST_PROPOSALS]
    return everything[best], chances[best]


def _look(pyramid: list[Array], boxes: Array) -> tuple[Array, Array, Array]:
    """For each box: the chance that it is a tile, that of each of the 28, and a better box."""
    levels = np.log2(boxes[:, 3] / WIDTH_IN_CROP).clip(0, len(pyramid) - 1).astype(int)
    crops = [
        crop(pyramid[at], _scaled(box, 0.5**at)) for box, at in zip(boxes, levels, strict=True)
    ]
    answers = run("reader", np.stack(crops))[:, 0, 0]
    ends = answers[:, 1:15].reshape(-1, 2, 7)
    ends = np.exp(ends - ends.max(2, keepdims=True))
    one, other = (ends / ends.sum(2, keepdims=True)).transpose(1, 0, 2)
    tiles = one[:, _HIGH] * other[:, _LOW] + (_HIGH != _LOW) * one[:, _LOW] * other[:, _HIGH]
    return _chance(answers[:, 0]), tiles, corrected(boxes, answers[:, 15:].clip(-0.5, 0.5))


def _believable(boxes: Array, is_tile: Array) -> list[int]:
    """Tiles do not overlap, are of one size, and are 28 at most."""
    kept = [at for at in apart(boxes, is_tile, 0.65, (-0.5, 0.5)) if is_tile[at] > _KEPT]
    usual = median(boxes[kept[: len(kept) // 2 + 1], 3]) if kept else 0
    fitting = [at for at in kept if 1 / _SIZE_RANGE < boxes[at, 3] / usual < _SIZE_RANGE]
    return fitting[: len(ALL_TILES)]


def each_once(chances: Array) -> list[tuple[Tile, float]]:
    """A set has each tile once, so the surest box has first pick.

    `chances` has a row for each box. A box's chance is shared with others that wanted its tile.
    """
    left, picks = chances.copy(), {}
    for _ in chances:
        box, tile = np.unravel_index(left.argmax(), left.shape)
        picks[box] = ALL_TILES[tile], float(chances[box, tile] / max(chances[:, tile].sum(), 1))
        left[box], left[:, tile] = -1, -1
    return [picks[box] for box in sorted(picks)]


def _chance(logits: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def _scaled(boxes: Array, by: float) -> Array:
    return np.asarray(boxes * [by, by, 1, by])


def _corners(box: Array, scale: float) -> tuple[tuple[float, float], ...]:
    return tuple((float(at.real), float(at.imag)) for at in points_in(box, _CORNERS) * scale)
