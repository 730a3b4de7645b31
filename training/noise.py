"""Random colours and textures. A picture here is rows of red, green and blue, from 0 to 1."""

from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]


def rgb(red: float, green: float, blue: float) -> Array:
    return np.array([red, green, blue], np.float32)


def any_colour(random: Generator) -> Array:
    """From grey to vivid, and from dark to light."""
    hue = random.random(3, np.float32)
    hue = (hue - hue.min()) / np.ptp(hue)
    return np.asarray((1 - random.random() ** 0.7 * (1 - hue)) * random.uniform(0.08, 1))


def wood_colour(random: Generator) -> Array:
    return rgb(1, random.uniform(0.55, 0.88), random.uniform(0.3, 0.6)) * random.uniform(0.25, 0.95)


def noise(random: Generator, size: int, across: float, down: float | None = None) -> Array:
    """Smooth noise about 0, with so many bumps each way."""
    cells = random.standard_normal((int(down or across) + 2, int(across) + 2), np.float32)
    return np.asarray(Image.fromarray(cells).resize((size, size), Image.Resampling.BICUBIC))


def clouds(random: Generator, size: int) -> Array:
    roughness = random.uniform(0.4, 1)
    return np.asarray(sum(noise(random, size, 3**n) * roughness**n for n in range(1, 6)))


def inside(distance: Array, softness: float) -> Array:
    """1 where the distance from a shape is negative, fading to 0 across its edge."""
    return np.asarray(np.clip(0.5 - distance / softness, 0, 1))


def paint(picture: Array, colour: Array | float, cover: Array) -> None:
    picture += (colour - picture) * cover[..., None]


def box_distance(x: Array, y: Array, long: float, wide: float, corner: float) -> Array:
    """From a rounded box that reaches `long` and `wide` from its middle."""
    across, down = np.abs(x) - (long - corner), np.abs(y) - (wide - corner)
    outside = np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(down, 0) ** 2)
    return np.asarray(outside + np.minimum(np.maximum(across, down), 0) - corner)
