"""How tiles lie: loose, in rows or in chains. A place is x, y and an angle, in tile widths."""

import numpy as np
from numpy.random import Generator

Place = tuple[float, float, float]


def layout(random: Generator, reach: float, length: float) -> list[Place]:
    """At most 28 places within about `reach` of the middle. `length` is half of a tile's."""
    places: list[Place] = []
    for _ in range(random.integers(1, 4)):
        wanted = [_loose, _rows, _chain][random.integers(3)](random, reach, length)
        turn = random.uniform(0, 2 * np.pi) if random.random() < 0.6 else random.normal(0, 0.05)
        start = complex(*random.uniform(-0.4, 0.4, 2)) * reach
        for x, y, angle in wanted:
            at = start + complex(x, y) * np.exp(1j * turn)
            place = at.real, at.imag, angle + turn
            if abs(at) < 1.3 * reach and not any(
                _overlap(place, other, length) for other in places
            ):
                places.append(place)
    return places[:28]


def _loose(random: Generator, reach: float, length: float) -> list[Place]:
    return [
        (x * reach, y * reach, a * np.pi)
        for x, y, a in random.uniform(-1, 1, (random.integers(1, 30), 3))
    ]


def _gap(random: Generator) -> float:
    return float(random.choice([0.005, 0.02, 0.06, random.uniform(0.1, 0.6)]))


def _rows(random: Generator, reach: float, length: float) -> list[Place]:
    gap, row_gap = _gap(random), _gap(random)
    rows, count, slip = random.integers(1, 4), random.integers(2, 9), random.choice([0.01, 0.08])
    return [
        (
            (row - rows / 2) * (2 * length + row_gap) + random.normal(0, min(slip, row_gap)),
            (at - count / 2) * (1 + gap) + shift,
            random.normal(0, gap / 8),
        )
        for row, shift in enumerate(random.choice([0, 0, 0.3, 0.5], rows))
        for at in range(count)
    ]


def _chain(random: Generator, reach: float, length: float) -> list[Place]:
    """`end` is the middle of the half from which the chain goes on."""
    end, way, gap = complex(-reach / 2), 1 + 0j, _gap(random) / 2
    places = []
    for _ in range(random.integers(3, 14)):
        if random.random() < 0.25:
            way *= random.choice([1j, -1j])
        is_across = random.random() < 0.2
        middle = end + way * (0.5 + gap + (0.5 if is_across else length))
        end = middle if is_across else middle + way * (length - 0.5)
        angle = np.angle(way) + is_across * np.pi / 2 + random.normal(0, 0.012)
        places.append((middle.real, middle.imag, float(angle)))
    return places


def _overlap(one: Place, other: Place, length: float) -> bool:
    """They do unless one of their four sides divides them. A slight overlap is let pass."""
    between = complex(other[0] - one[0], other[1] - one[1])
    if abs(between) > 2.4:
        return False
    cos, sin = abs(np.cos(one[2] - other[2])), abs(np.sin(one[2] - other[2]))
    along, across = length * (1 + cos) + sin / 2, (1 + cos) / 2 + length * sin
    seen = (between * np.exp(-1j * angle) for angle in (one[2], other[2]))
    return all(abs(each.real) < along - 0.05 and abs(each.imag) < across - 0.05 for each in seen)
