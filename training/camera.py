"""A camera over the table: where things appear, and what light and a cheap lens do to them."""

import io
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageFilter

from training.noise import Array, inside, noise, rgb


@dataclass(frozen=True)
class Camera:
    """Points on the table and in the picture are complex numbers."""

    size: int
    scale: float
    """Pixels to a tile's width, in the middle of the picture."""
    distance: float
    tilt: float
    heading: complex

    @property
    def foot(self) -> complex:
        return -self.heading * self.distance * float(np.sin(self.tilt))

    @property
    def height(self) -> float:
        return self.distance * float(np.cos(self.tilt))

    def project(self, point: complex, height: float) -> complex:
        ground = (self.foot + (point - self.foot) / (1 - height / self.height)) / self.heading
        depth = 1 + ground.real * np.sin(self.tilt) / self.distance
        seen = complex(ground.real * np.cos(self.tilt), ground.imag) / depth * self.heading
        return complex(seen * self.scale + self.size / 2 * (1 + 1j))

    def ground(self) -> Array:
        """The point of the table that each pixel shows."""
        steps = (np.arange(self.size) + 0.5 - self.size / 2) / self.scale
        seen = (steps + 1j * steps[:, None]) / self.heading
        away = seen.real / (np.cos(self.tilt) - seen.real * np.sin(self.tilt) / self.distance)
        aside = seen.imag * (1 + away * np.sin(self.tilt) / self.distance)
        return np.asarray((away + 1j * aside) * self.heading, np.complex64)

    def raised(self, ground: Array, height: float) -> Array:
        """What the same pixels show of a plane at that height."""
        return ground + (self.foot - ground) * (height / self.height)


def any_camera(random: Generator, size: int, scale: float) -> Camera:
    distance = max(size / scale * random.uniform(1, 3), 7)
    heading = complex(np.exp(2j * np.pi * random.random()))
    return Camera(size, scale, distance, random.uniform(0, 0.75), heading)


def photograph(random: Generator, picture: Array, scale: float) -> Array:
    """As bytes, after uneven light, shadow, blur, noise and compression."""
    size = len(picture)
    light = np.exp(noise(random, size, 1) * random.uniform(0, 0.3))
    if random.random() < 0.3:
        shadow = inside(noise(random, size, 2) + 0.3, random.uniform(0.03, 0.8))
        light = light * (1 - shadow * random.uniform(0.2, 0.65))
    cast = rgb(*np.exp(random.normal(0, 0.08, 3))) * float(np.exp(random.uniform(-0.5, 0.25)))
    if random.random() < 0.15:
        cast *= random.uniform(0.25, 0.6)
    lit = (picture * light[..., None] * cast + random.uniform(0, 0.06)).clip(0, 1)
    image = Image.fromarray((lit * 255).astype(np.uint8))
    image = image.filter(ImageFilter.GaussianBlur(0.3 + scale * 0.055 * random.random() ** 3))
    if random.random() < 0.3:
        image = image.filter(ImageFilter.UnsharpMask(2, int(random.integers(40, 160)), 0))
    grain = random.standard_normal((size, size, 1), np.float32) * (9 * random.random() ** 2)
    noisy = Image.fromarray((np.asarray(image) + grain).clip(0, 255).astype(np.uint8))
    noisy.save(file := io.BytesIO(), "JPEG", quality=int(random.integers(45, 96)))
    return np.asarray(Image.open(file))
