"""Checks the library's arguments, and converts them to integers, seeds and tiles."""

import operator
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules.notation import parse_tile, parse_tiles
from collecting_dominoes.rules.tiles import Tile, distinct_tiles

TileLike = Tile | Sequence[int] | str
TilesLike = Iterable[TileLike] | str


def wrong_argument(argument: str, wanted: str, value: object) -> DominoError:
    error = DominoError("wrong_argument", argument=argument, wanted=wanted, value=repr(value))
    error.argument = argument
    return error


def integer_or_none(value: Any) -> int | None:
    """An integer of any kind, such as numpy's, as a plain one."""
    try:
        return int(operator.index(value))
    except TypeError:
        return None


def as_integer(value: object, argument: str) -> int:
    if (number := integer_or_none(value)) is None:
        raise wrong_argument(argument, "an integer", value)
    return number


def as_seed(seed: SupportsIndex | None) -> Any:
    """What `random.Random` takes, which besides integers is floats, text and bytes."""
    if isinstance(seed, str):
        return seed.encode(errors="surrogatepass")  # As `Random` does, but for any text.
    if seed is None or isinstance(seed, float | bytes | bytearray):
        return seed
    return as_integer(seed, "seed")


def as_tile(value: Any, argument: str = "tile") -> Tile:
    """A tile, its text or its two ends."""
    if isinstance(value, Tile):
        return value
    try:
        if isinstance(value, str):
            return parse_tile(value)
        is_row = getattr(value, "shape", None) == (2,)
        if is_row or (isinstance(value, tuple | list) and len(value) == 2):
            return Tile(*value)
        raise DominoError("not_a_tile", text=repr(value))
    except DominoError as error:
        raise error.about(argument) from None


def as_tiles(value: TilesLike, argument: str) -> tuple[Tile, ...]:
    """Tiles that one set could hold, from one text or from anything that `as_tile` takes."""
    try:
        items = iter(value)
    except TypeError:
        raise wrong_argument(argument, "tiles, or text such as '6-4 3-3'", value) from None
    try:
        if isinstance(value, str):
            return parse_tiles(value)
        return distinct_tiles([t if isinstance(t, Tile) else as_tile(t, argument) for t in items])
    except DominoError as error:
        raise error.about(argument) from None
