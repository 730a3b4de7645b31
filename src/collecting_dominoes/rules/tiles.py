"""The 28 tiles of a double-six set."""

from collections.abc import Iterable
from functools import cache
from random import Random
from typing import Any, Self

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules.drawable import Drawable

SUITS = range(7)


def suit_or_none(value: Any) -> int | None:
    """The suit that a number of any kind is equal to."""
    try:
        return SUITS.index(value)
    except ValueError:
        return None


class Tile(tuple[int, int], Drawable):
    """A domino: its two ends, the higher first. `Tile(4, 6) == Tile(6, 4)`."""

    __slots__ = ()

    def __new__(cls, one: int, other: int) -> Self:
        a, b = suit_or_none(one), suit_or_none(other)
        if a is None or b is None:
            error = DominoError("not_in_set", tile=f"{one!r}-{other!r}")
            raise error.about("one" if a is None else "other")
        return super().__new__(cls, (max(a, b), min(a, b)))

    def __getnewargs__(self) -> tuple[int, int]:
        return self.high, self.low

    def __deepcopy__(self, _: object) -> Self:
        return self

    @property
    def high(self) -> int:
        return self[0]

    @property
    def low(self) -> int:
        return self[1]

    @property
    def bit(self) -> int:
        """Its place in `ALL_TILES`, and so its bit in a hand's mask."""
        high, low = self
        return high * (high + 1) // 2 + low

    @cache  # noqa: B019 (there are only 28)
    def __str__(self) -> str:
        return f"{self[0]}-{self[1]}"

    def __repr__(self) -> str:
        return f"Tile({self[0]}, {self[1]})"


ALL_TILES = tuple(Tile(high, low) for high in SUITS for low in range(high + 1))


def distinct_tiles(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """The tiles in order. A tile that is there twice raises a `DominoError`."""
    seen: dict[Tile, None] = {}
    for tile in tiles:
        if tile in seen:
            raise DominoError("tile_twice", tile=tile)
        seen[tile] = None
    return tuple(seen)


def shuffled_tiles(random: Random) -> tuple[Tile, ...]:
    """All the tiles, shuffled. Only `random()` is promised to repeat in every Python release."""
    return tuple(sorted(ALL_TILES, key=lambda _: random.random()))


def write_tiles(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))
