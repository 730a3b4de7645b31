"""The look of one set of tiles. Lengths are in tile widths, and x runs along a tile."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from training.noise import Array, any_colour, box_distance, inside, paint, rgb, wood_colour

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_PIPS = [
    [],
    [(0, 0)],
    _CORNERS[:2],
    [*_CORNERS[:2], (0, 0)],
    _CORNERS,
    [*_CORNERS, (0, 0)],
    [*_CORNERS, (0, -1), (0, 1)],
]
_BRASS = rgb(0.8, 0.68, 0.35)


@dataclass(frozen=True)
class TileSet:
    faces: list[Array]
    """One colour, or several for a set whose tiles differ."""
    pips: list[Array]
    """For each number."""
    line: Array
    length: float
    thickness: float
    corner: float
    bevel: float
    pip_radius: float
    pip_spread: tuple[float, float]
    pip_middle: float
    pip_depth: float
    pip_gloss: float
    sixes_across: bool
    line_size: tuple[float, float]
    pin: float
    grain: float
    is_paper: bool


def any_set(random: Generator) -> TileSet:
    kind = random.choice(
        ["white", "black", "wood", "coloured", "paper"], p=[0.38, 0.24, 0.13, 0.18, 0.07]
    )
    faces = _faces(random, kind)
    pips = _pip_colours(random, faces, is_mixed=random.random() < 0.35 or kind == "paper")
    is_paper, is_faint = kind == "paper", random.random() < 0.25 or kind == "paper"
    ink = pips[0] if random.random() < 0.75 else faces[0] * 0.2 + 0.15 * (kind == "black")
    radius = random.uniform(0.065, 0.13)
    spread = random.uniform(max(0.2, 2 * radius), min(0.34, 0.45 - radius))
    return TileSet(
        faces=faces,
        pips=pips,
        line=faces[0] + (ink - faces[0]) * (random.uniform(0.12, 0.5) if is_faint else 1),
        length=random.uniform(0.94, 1.06),
        thickness=0.01 if is_paper else random.uniform(0.12, 0.55),
        corner=0.01 if is_paper else random.uniform(0.02, 0.18),
        bevel=0 if is_paper else random.uniform(0.05, 0.45),
        pip_radius=radius,
        pip_spread=(spread, spread * random.uniform(0.8, 1.08)),
        pip_middle=random.uniform(0.47, 0.54),
        pip_depth=0 if is_paper else random.uniform(0, 0.6),
        pip_gloss=0 if is_paper else random.choice([0, 0.4, 0.8, 1]),
        sixes_across=random.random() < 0.1,
        line_size=(random.uniform(0.01, 0.025 if is_faint else 0.06), random.uniform(0.3, 0.5)),
        pin=random.uniform(0.035, 0.08) if random.random() < 0.35 else 0,
        grain=random.uniform(0.03, 0.14) if kind == "wood" else random.choice([0, 0.01, 0.05]),
        is_paper=is_paper,
    )


def _faces(random: Generator, kind: str) -> list[Array]:
    if kind == "coloured":
        return [any_colour(random) * 0.8 + 0.15 for _ in range(random.choice([1, 1, 5]))]
    if kind == "wood":
        return [wood_colour(random) * 0.8 + 0.15]
    if kind == "black":
        return [rgb(*random.uniform(0.9, 1.1, 3)) * random.uniform(0.03, 0.22)]
    warmth = random.random() ** 2
    return [rgb(1, 1 - 0.1 * warmth, 1 - 0.4 * warmth) * random.uniform(0.8, 1)]


def _pip_colours(random: Generator, faces: list[Array], *, is_mixed: bool) -> list[Array]:
    def stands_out(colour: Array) -> bool:
        return all(np.abs(colour - face).max() > 0.33 for face in faces)

    vivid = list(filter(stands_out, (any_colour(random) for _ in range(60))))
    greys = [rgb(1, 1, 1) * random.uniform(*span) for span in ((0, 0.18), (0.7, 1))]
    plain = list(filter(stands_out, greys)) or greys
    usual = vivid.pop() if vivid and random.random() < 0.2 else plain[random.integers(len(plain))]
    return [usual, *(vivid.pop() if is_mixed and vivid else usual for _ in range(6))]


def draw_face(
    random: Generator,
    look: TileSet,
    face: Array,
    x: Array,
    y: Array,
    ends: tuple[int, int],
    blur: float,
) -> None:
    """Paints the line, the pin and the pips. `blur` is the size of a pixel."""
    thick, long = look.line_size
    paint(face, look.line, inside(box_distance(x, y, thick, long, thick), blur))
    if look.pin:
        _dot(face, x, y, look.pin, _BRASS * random.uniform(0.4, 1.2), blur, 0.5, 0.8)
    along, across = look.pip_spread
    for side, number in zip((-1, 1), ends, strict=True):
        mirror = random.choice([-1, 1])
        places = [(b, a) if look.sixes_across else (a, b) for a, b in _PIPS[number]]
        if not places:
            continue
        middles = np.array(
            [
                (side * look.pip_middle * look.length + a * along, b * across * mirror)
                for a, b in places
            ],
            np.float32,
        )
        middles += random.normal(0, 0.007, middles.shape).astype(np.float32)
        nearest = (
            (x[..., None] - middles[:, 0]) ** 2 + (y[..., None] - middles[:, 1]) ** 2
        ).argmin(-1)
        worn = 1 - random.random() ** 6 * 0.5
        colour = look.pips[number] * worn + face.mean((0, 1)) * (1 - worn)
        from_x, from_y = x - middles[nearest, 0], y - middles[nearest, 1]
        _dot(
            face,
            from_x,
            from_y,
            look.pip_radius,
            colour,
            blur,
            look.pip_depth,
            look.pip_gloss,
            random.uniform(0, 7),
        )


def _dot(
    face: Array,
    x: Array,
    y: Array,
    radius: float,
    colour: Array,
    blur: float,
    depth: float,
    gloss: float,
    light: float = 1,
) -> None:
    """A hollow or a stud, shaded on one side and with a glint on the other."""
    cover = inside(np.hypot(x, y) - radius, blur)
    where = cover > 0
    x, y = x[where] / radius, y[where] / radius
    cos, sin = float(np.cos(light)), float(np.sin(light))
    dot = (colour + 0.05) * (1 + depth * (x * cos + y * sin))[:, None] - 0.05
    glint = np.hypot(x - 0.4 * cos, y - 0.4 * sin) - 0.2 - 0.2 * depth
    paint(dot, 1, inside(glint, 0.2 + blur / radius) * gloss)
    face[where] += (dot - face[where]) * cover[where, None]


def draw_back(
    random: Generator, face: Array, x: Array, y: Array, pattern: Array, blur: float
) -> None:
    """Plain, framed, ribbed or embossed."""
    ink = face.mean((0, 1)) * random.uniform(0.3, 1.5) + random.uniform(0, 0.1)
    frame = box_distance(x, y, 0.85, 0.36, 0.05)
    if random.random() < 0.3:
        paint(face, ink, inside(np.abs(frame) - 0.015, blur))
    marks = [
        np.ones_like(x),
        np.ones_like(x),
        np.abs(pattern) - 0.3,
        np.sin(25 * (x + y)) * np.sin(25 * (x - y)),
        np.abs(x) + np.abs(y) - 0.25,
        np.abs(np.hypot(x, y) - 0.25) - 0.03,
    ][random.integers(6)]
    paint(face, ink, inside(marks, 2 * blur) * (frame < 0))
