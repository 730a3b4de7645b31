"""Where tiles lie in a picture, and the upright crop of each.

A box is a row of four: the x and y of a tile's middle, the angle of its length, and its width.
"""

import numpy as np

from collecting_dominoes.vision.networks import Array

CROP = 40, 64
"""Rows and columns."""
WIDTH_IN_CROP = 24


def halved(picture: Array) -> Array:
    rows, columns = (side // 2 * 2 for side in picture.shape[:2])
    pairs = picture[:rows:2, :columns].astype(np.float32) + picture[1:rows:2, :columns]
    return np.asarray((pairs[:, ::2] + pairs[:, 1::2]) / 4)


def points_in(box: Array, on_tile: Array) -> Array:
    """Points are complex numbers: on a tile in its widths from its middle, and here in pixels."""
    x, y, angle, width = map(float, box)
    return np.asarray(complex(x, y) + on_tile * complex(width * np.exp(1j * angle)))


_ROWS, _COLUMNS = ((np.arange(side) + 0.5 - side / 2) / WIDTH_IN_CROP for side in CROP)
_CROP_POINTS = (_COLUMNS + 1j * _ROWS[:, None]).astype(np.complex64)


def crop(picture: Array, box: Array) -> Array:
    """Each of its pixels is blended from the four nearest."""
    points = points_in(box, _CROP_POINTS) - (0.5 + 0.5j)
    rows, columns = picture.shape[:2]
    x, y = points.real.clip(0, columns - 1.001), points.imag.clip(0, rows - 1.001)
    (right, left), (down, top) = np.modf(x), np.modf(y)
    at = top.astype(np.intp) * columns + left.astype(np.intp)
    corners = at + np.array([0, 1, columns, columns + 1])[:, None, None]
    shares = np.stack(
        [(1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down]
    )
    return np.asarray((picture.reshape(-1, 3).take(corners, axis=0) * shares[..., None]).sum(0))


def corrected(boxes: Array, corrections: Array) -> Array:
    """A correction is a move along and across a box in widths, a turn, and a log of its growth."""
    x, y, angle, width = boxes.T
    along, across, turn, growth = corrections.T
    move = (along + 1j * across) * np.exp(1j * angle) * width
    return np.stack([x + move.real, y + move.imag, angle + turn, width * np.exp(growth)], axis=1)


def apart(
    boxes: Array, scores: Array, nearest: float, spots: tuple[float, ...] = (0,)
) -> list[int]:
    """The best boxes first, less any with a spot within `nearest` widths of a better one's.

    `spots` lie along a tile, in widths from its middle.
    """
    points = np.array([points_in(box, np.array(spots)) for box in boxes]).reshape(-1, len(spots))
    kept: list[int] = []
    for at in np.argsort(-scores):
        gaps = np.abs(points[kept, :, None] - points[at]).min((1, 2))
        if all(gaps > nearest * boxes[kept, 3].clip(0, 1.3 * boxes[at, 3])):
            kept.append(int(at))
    return kept
