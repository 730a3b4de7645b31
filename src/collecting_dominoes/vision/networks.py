"""The two convolutional networks, run with numpy. `training/` makes their weights."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Array = NDArray[Any]

WEIGHTS = Path(__file__).with_name("weights.npz")


class Layer(NamedTuple):
    """All but a network's last are followed by ReLU. Only a 3 by 3 kernel is padded."""

    channels: int
    kernel: tuple[int, int] = (3, 3)
    stride: int = 1
    dilation: int = 1

    @property
    def padding(self) -> int:
        return self.dilation if self.kernel == (3, 3) else 0


CELL = 8
"""The finder answers for each square of this many pixels."""
USUAL_WIDTH = 18
"""It finds tiles from about half to twice this wide."""

NETWORKS = {
    # Whether a tile's middle is near; the way to it in cells; the cosine and sine of twice its
    # angle; and the log of its width over the usual.
    "finder": (
        Layer(16, stride=2),
        Layer(32, stride=2),
        Layer(32),
        Layer(48, stride=2),
        Layer(48),
        Layer(48, dilation=2),
        Layer(48),
        Layer(6, (1, 1)),
    ),
    # Whether a crop is of one face-up tile; the seven numbers for each end; and a box's correction.
    "reader": (
        Layer(16, stride=2),
        Layer(32),
        Layer(48, stride=2),
        Layer(48),
        Layer(64, stride=2),
        Layer(64),
        Layer(128, (5, 8)),
        Layer(1 + 7 + 7 + 4, (1, 1)),
    ),
}


def standardised(pictures: Array) -> Array:
    """Each of them as bright, and as full of contrast, as any other."""
    centred = pictures - pictures.mean((1, 2, 3), keepdims=True, dtype=np.float32)
    return np.asarray(centred / (centred.std((1, 2, 3), keepdims=True) + 6))


def run(name: str, pictures: Array) -> Array:
    """In and out, the axes are picture, row, column and channel."""
    values, layers = standardised(pictures), NETWORKS[name]
    for at, layer in enumerate(layers):
        weights, bias = _weights()[f"{name}.{at}.weights"], _weights()[f"{name}.{at}.bias"]
        values = _convolve(values, layer, weights) + bias
        if at + 1 < len(layers):
            values = np.maximum(values, 0)
    return values


def _convolve(values: Array, layer: Layer, weights: Array) -> Array:
    """`weights` has a row for each channel that it makes."""
    pad, step, gap = (layer.padding,) * 2, layer.stride, layer.dilation
    span = [(side - 1) * gap + 1 for side in layer.kernel]
    padded = np.pad(values, ((0, 0), pad, pad, (0, 0)))
    windows = sliding_window_view(padded, (*span, values.shape[3]), (1, 2, 3))
    patches = windows[:, ::step, ::step, 0, ::gap, ::gap]
    made = patches.reshape(-1, weights.shape[1]) @ weights.T
    return np.asarray(made.reshape(*patches.shape[:3], -1))


@cache
def _weights() -> dict[str, Array]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}
