"""Numbers, texts and tiles as bytes, and back. Links already shared rely on this format."""

from collections.abc import Sequence
from io import BytesIO
from math import perm

from collecting_dominoes.rules import ALL_TILES, Tile


def number(value: int, size: int = 1, *, signed: bool = False) -> bytes:
    return value.to_bytes(size, "big", signed=signed)


def text(value: str) -> bytes:
    return number(len(value.encode())) + value.encode()


def tiles(row: Sequence[Tile]) -> bytes:
    """How many, then one number whose digits are each tile's place among those that are left."""
    left, value, weight = list(ALL_TILES), 0, 1
    for tile in row:
        value += left.index(tile) * weight
        weight *= len(left)
        left.remove(tile)
    return number(len(row)) + number(value, _size_of_row(len(row)))


def _size_of_row(count: int) -> int:
    return (perm(len(ALL_TILES), count).bit_length() + 7) // 8


class Reader:
    """Reads what the functions above wrote. Anything else is a `ValueError`."""

    def __init__(self, packed: bytes) -> None:
        self._stream = BytesIO(packed)

    def number(self, size: int = 1, *, signed: bool = False) -> int:
        return int.from_bytes(self._take(size), "big", signed=signed)

    def flag(self) -> bool:
        return bool(self.number())

    def text(self) -> str:
        return self._take(self.number()).decode()

    def tiles(self) -> tuple[Tile, ...]:
        if (count := self.number()) > len(ALL_TILES):
            raise ValueError("more tiles than a set has")
        left, value, row = list(ALL_TILES), self.number(_size_of_row(count)), []
        for _ in range(count):
            value, place = divmod(value, len(left))
            row.append(left.pop(place))
        return tuple(row)

    def finish(self) -> None:
        if self._stream.read():
            raise ValueError("bytes are left over")

    def _take(self, size: int) -> bytes:
        if len(taken := self._stream.read(size)) < size:
            raise ValueError("bytes are missing")
        return taken
