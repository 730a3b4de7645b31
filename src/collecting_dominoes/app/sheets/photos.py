"""The tiles in a photograph that the page has decoded. Nothing is stored."""

from typing_extensions import TypedDict

from collecting_dominoes.errors import DominoError
from collecting_dominoes.photo_limits import LONG_SIDE

LARGEST_PIXELS = 3 * LONG_SIDE**2


class SeenTile(TypedDict):
    tile: str
    corners: list[tuple[float, float]]
    unsure: bool


def tiles_in(pixels: bytes, width: int) -> list[SeenTile]:
    """`pixels` is red, green and blue, row by row."""
    # Late, so that the site fetches them only for a photograph.
    import numpy as np

    from collecting_dominoes.vision.reader import read_pixels

    height, spare = divmod(len(pixels), 3 * width)
    if spare or not 1 <= height <= LONG_SIDE:
        raise DominoError("not_a_photo")
    found = read_pixels(np.frombuffer(pixels, np.uint8).reshape(height, width, 3))
    return [
        {"tile": str(each.tile), "corners": list(each.corners), "unsure": each.is_unsure}
        for each in found
    ]
