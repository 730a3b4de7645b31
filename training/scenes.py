"""A picture of tiles on a table, and what is in it, all from one seed."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator, default_rng

from collecting_dominoes.rules import ALL_TILES, Tile
from training.camera import Camera, any_camera, photograph
from training.layouts import Place, layout
from training.noise import Array, box_distance, inside, noise, paint
from training.sets import TileSet, any_set, draw_back, draw_face
from training.tables import table

FACE_DOWN = -1
FIRST_UNSEEN_SEED = 10**6


@dataclass(frozen=True)
class Scene:
    picture: Array
    boxes: Array
    """A row for each tile, as in `vision.boxes`."""
    ends: Array
    """The end behind a box's middle and the one ahead of it, or `FACE_DOWN`."""


def render(seed: int, size: int, scale: float, *, whole: bool = False) -> Scene:
    """`scale` is a tile's width in pixels. With `whole`, no tile crosses the picture's edge."""
    random = default_rng(seed)
    camera, look = any_camera(random, size, scale), any_set(random)
    places = layout(random, size / scale / 2, look.length)
    if whole:
        margin = 1.3 * scale
        middles = (camera.project(complex(x, y), look.thickness) for x, y, _ in places)
        places = [
            p
            for p, at in zip(places, middles, strict=True)
            if margin < min(at.real, at.imag) and max(at.real, at.imag) < size - margin
        ]
    share_down = random.choice([0, 0, 0.1, 0.4])
    ends = [
        (FACE_DOWN, FACE_DOWN)
        if random.random() < share_down
        else random.permutation(list(ALL_TILES[at]))
        for at in random.permutation(len(ALL_TILES))[: len(places)]
    ]
    painter = _Painter(random, camera, look)
    for place in places:
        painter.shadow(place)
    for place in places:
        painter.sides(place)
    for place, (one, other) in zip(places, ends, strict=True):
        painter.top(place, (one, other))
    boxes = [_box(camera, look, place) for place in places]
    return Scene(
        photograph(random, painter.picture, scale),
        np.array(boxes, np.float32).reshape(-1, 4),
        np.array(ends, int).reshape(-1, 2),
    )


def unseen_hand(number: int) -> tuple[Array, set[Tile]]:
    """A picture that no training has seen, with its face-up tiles."""
    scene = render(FIRST_UNSEEN_SEED + number, 640, 26 + 9 * (number % 7), whole=True)
    return scene.picture, {
        Tile(int(one), int(other)) for one, other in scene.ends if one != FACE_DOWN
    }


def unseen_table(number: int) -> Array:
    """A table with nothing on it."""
    picture = table(default_rng(FIRST_UNSEEN_SEED + number), 512)
    return np.asarray(picture.clip(0, 1) * 255, np.uint8)


def _box(camera: Camera, look: TileSet, place: Place) -> tuple[float, float, float, float]:
    middle, way = complex(*place[:2]), complex(np.exp(1j * place[2]))
    at, ahead, behind, left, right = (
        camera.project(middle + step * way, look.thickness)
        for step in (0, look.length, -look.length, 0.5j, -0.5j)
    )
    width = abs(ahead - behind) / 3 + abs(left - right) / 3
    return at.real, at.imag, float(np.angle(ahead - behind)), width


class _Painter:
    def __init__(self, random: Generator, camera: Camera, look: TileSet) -> None:
        self._random, self._camera, self._look = random, camera, look
        self.picture = table(random, camera.size)
        self._ground = camera.ground()
        self._pixel = 1.2 / camera.scale
        self._light = complex(*random.normal(0, 0.6, 2))
        self._shadow = random.uniform(0.1, 0.7), random.uniform(0.04, 0.5)
        self._side_shade = random.uniform(0.4, 1)
        self._texture = noise(random, 256, 6, 90 if look.grain > 0.02 else 12)
        self._speckle = noise(random, camera.size, camera.size / camera.scale * 6)
        glare = (
            noise(random, camera.size, random.uniform(2, 12))
            + random.uniform(0, 0.4) * self._speckle
        )
        self._glare = inside(1.2 - glare, 0.1 + 2 * random.random() ** 2) * random.choice(
            [0, 0, 0.25, 0.5, 0.8]
        )

    def _near(
        self, place: Place, height: float, reach: float = 1.35
    ) -> tuple[tuple[slice, slice], Array]:
        """The pixels round a tile, and where each is on it at that height."""
        middle, way = complex(*place[:2]), complex(np.exp(1j * place[2]))
        corners = [
            self._camera.project(middle + way * complex(x * reach, y * (reach - 0.5)), height)
            for x in (-1, 1)
            for y in (-1, 1)
        ]
        rows, columns = (
            slice(max(int(min(each)), 0), max(int(max(each)) + 1, 0))
            for each in ([c.imag for c in corners], [c.real for c in corners])
        )
        return (rows, columns), (
            self._camera.raised(self._ground[rows, columns], height) - middle
        ) / way

    def _edge(self, on_tile: Array) -> Array:
        return box_distance(on_tile.real, on_tile.imag, self._look.length, 0.5, self._look.corner)

    def shadow(self, place: Place) -> None:
        cast = self._light * self._look.thickness
        pixels, on_tile = self._near((place[0] + cast.real, place[1] + cast.imag, place[2]), 0)
        darkness, softness = self._shadow
        paint(self.picture[pixels], 0, inside(self._edge(on_tile), softness) * darkness)

    def sides(self, place: Place) -> None:
        look = self._look
        for share in 0, 0.25, 0.5, 0.75:
            pixels, on_tile = self._near(place, share * look.thickness, 1.12)
            colour = look.faces[0] * (self._side_shade * (0.8 + 0.25 * share))
            paint(self.picture[pixels], colour, inside(self._edge(on_tile), self._pixel))

    def top(self, place: Place, ends: tuple[int, int]) -> None:
        random, look = self._random, self._look
        pixels, on_tile = self._near(place, look.thickness, 1.12)
        if not on_tile.size:
            return
        x, y, edge = on_tile.real, on_tile.imag, self._edge(on_tile)
        offset = random.integers(256)
        grain = self._texture[(y * 50 + offset).astype(int) % 256, (x * 50 + 128).astype(int) % 256]
        colour = look.faces[random.integers(len(look.faces))] * random.uniform(0.92, 1.05)
        face = colour * (1 + grain * look.grain)[..., None]
        if ends[0] == FACE_DOWN:
            draw_back(random, face, x, y, self._speckle[pixels], self._pixel)
        else:
            draw_face(random, look, face, x, y, ends, self._pixel)
        if look.is_paper:
            dashes = (edge > -0.02) & (np.sin(30 * (x + y)) > 0)
            paint(face, 0.2, dashes * np.float32(random.uniform(0, 0.8)))
        # A rounded rim catches the light on one side, and is dark on the others.
        towards = (on_tile * np.exp(1j * place[2]) / self._light).real * abs(self._light)
        rim = inside(-edge - 0.03, 0.06) * look.bevel
        paint(face, inside(towards + 0.3, 0.5)[..., None], rim)
        paint(face, 1, self._glare[pixels])
        paint(self.picture[pixels], face, inside(edge, self._pixel))
