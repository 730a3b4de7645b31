"""What the tiles lie on, and the other things that lie there."""

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw

from training.noise import Array, any_colour, clouds, inside, noise, paint, rgb, wood_colour


def table(random: Generator, size: int) -> Array:
    """Sometimes as if from close by, so that a coarse texture is never taken for pips."""
    if random.random() < 0.7:
        return _surface(random, size)
    side = size // random.uniform(1.3, 3.5)
    small = _as_image(_surface(random, size)).crop((0, 0, side, side))
    return np.asarray(small.resize((size, size), Image.Resampling.BICUBIC), np.float32) / 255


def _as_image(picture: Array) -> Image.Image:
    return Image.fromarray((picture.clip(0, 1) * 255).astype(np.uint8))


def _surface(random: Generator, size: int) -> Array:
    surfaces = _plain, _plain, _plain, _wood, _wood, _cloth, _marble, _knit
    picture = surfaces[random.integers(len(surfaces))](random, size)
    if random.random() < 0.2:
        other = surfaces[random.integers(len(surfaces))](random, size)
        paint(picture, other, inside(_turned(random, size)[0] - random.uniform(0, size / 3), 2))
    grain = noise(random, size, random.uniform(40, 250)) * random.choice([0.01, 0.04, 0.1, 0.25])
    picture *= 1 + grain[..., None]
    if random.random() < 0.5:
        picture = _cluttered(random, picture, int(random.choice([3, 8, 20, 120])))
    return picture


def _filled(size: int, colour: Array) -> Array:
    return np.tile(colour.astype(np.float32), (size, size, 1))


def _turned(random: Generator, size: int) -> tuple[Array, Array]:
    y, x = np.ogrid[:size, :size]
    y, x = (y - size / 2).astype(np.float32), (x - size / 2).astype(np.float32)
    angle = random.uniform(0, 2 * np.pi)
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    return x * cos + y * sin, y * cos - x * sin


def _plain(random: Generator, size: int) -> Array:
    greys = rgb(1, 1, 1) * random.uniform(0.02, 0.15), rgb(1, 1, 1) * random.uniform(0.7, 1)
    colour = [*greys, any_colour(random)][random.integers(3)]
    return _filled(size, colour)


def _wood(random: Generator, size: int) -> Array:
    x, _ = _turned(random, size)
    bent = x + noise(random, size, 3) * random.uniform(1, 25)
    rings = np.convolve(
        random.standard_normal(4 * size), np.hanning(random.integers(3, 14)), "same"
    )
    rings[:: random.integers(90, 900)] = -9  # The gaps between planks.
    grain = (rings / rings.std()).astype(np.float32)[(bent + 2 * size).astype(int)]
    shade = 1 + grain * random.uniform(0.03, 0.25) + noise(random, size, 8) * 0.06
    return np.asarray(wood_colour(random) * shade[..., None])


def _cloth(random: Generator, size: int) -> Array:
    picture, period = _filled(size, any_colour(random)), random.uniform(6, 80)
    bend = noise(random, size, 3) * random.uniform(0, 4)
    x, y = (np.abs((along + bend) % period - period / 2) for along in _turned(random, size))
    width, colour = random.uniform(0.03, 0.3) * period, any_colour(random)
    kind = random.integers(3)
    if kind == 0:
        paint(picture, colour, inside(np.hypot(x, y) - width, 1))
    else:
        for stripes in (x, y)[:kind]:
            paint(picture, colour, inside(stripes - width, 1) * random.uniform(0.4, 1))
    return picture


def _knit(random: Generator, size: int) -> Array:
    """Rows of uneven bumps, as of wool, wicker or a keyboard."""
    bend = noise(random, size, random.uniform(2, 12)) * random.uniform(0, 6)
    x, y = (np.sin((along + bend) * random.uniform(0.12, 1.2)) for along in _turned(random, size))
    picture, bumps = _filled(size, any_colour(random)), x + y * random.uniform(0.2, 1)
    uneven = noise(random, size, 60) * random.uniform(0, 0.8) + random.uniform(0, 1.2)
    paint(picture, random.random(), inside(bumps + uneven, random.uniform(0.3, 3)))
    return picture


def _marble(random: Generator, size: int) -> Array:
    picture = _filled(size, any_colour(random))
    for _ in range(random.integers(1, 4)):
        paint(picture, any_colour(random), inside(clouds(random, size), random.uniform(0.05, 3)))
    return picture


def _cluttered(random: Generator, picture: Array, count: int) -> Array:
    size = len(picture)
    image = _as_image(picture)
    draw = ImageDraw.Draw(image)
    for _ in range(count):
        x, y = random.uniform(0, size, 2)
        reach = float(np.exp(random.uniform(1, 4.4)))
        colour = tuple(int(255 * part) for part in any_colour(random))
        points = [
            (x + dx, y + dy) for dx, dy in random.normal(0, reach, (random.integers(2, 6), 2))
        ]
        kind = random.integers(6)
        if kind == 0:
            draw.ellipse((x, y, x + reach, y + reach * random.uniform(0.6, 1.4)), colour)
        elif kind == 1:
            draw.line(points, colour, int(random.integers(1, 14)))
        elif kind == 2:
            draw.polygon(points, colour)
        elif kind == 3:
            draw.regular_polygon((x, y, reach), 4, random.uniform(0, 90), colour)
        elif kind == 4:
            _spotted(random, draw, complex(x, y), reach, colour)
        else:
            words = "".join(map(chr, random.integers(33, 123, 12)))
            draw.text((x, y), words, colour, font_size=int(random.choice([10, 16, 28, 48])))
    return np.asarray(image, np.float32) / 255


def _spotted(
    random: Generator,
    draw: ImageDraw.ImageDraw,
    middle: complex,
    reach: float,
    colour: tuple[int, ...],
) -> None:
    """A die, a button or a flower."""
    sides, turn = int(random.choice([4, 4, 20])), random.uniform(0, 90)
    draw.regular_polygon((middle.real, middle.imag, reach), sides, turn, colour)
    ink, radius = int(random.choice([0, 255])), reach * random.uniform(0.05, 0.16)
    for place in random.permutation(9)[: random.integers(1, 7)]:
        at = middle + complex(place % 3 - 1, place // 3 - 1) * 0.38 * reach * 1j ** (-turn / 90)
        draw.ellipse(
            (at.real - radius, at.imag - radius, at.real + radius, at.imag + radius), (ink,) * 3
        )
