"""A photograph in, tiles out."""

from typing import TYPE_CHECKING

from collecting_dominoes.vision.reader import FoundTile, read_pixels

if TYPE_CHECKING:
    from collecting_dominoes.vision.photos import Photo

__all__ = ["FoundTile", "read_tiles"]


def read_tiles(image: "Photo") -> list[FoundTile]:
    """The face-up tiles in a photograph of a double-six set, the highest first.

    `image` is a JPEG, PNG, WebP or HEIC file (its path, its bytes, or open), a Pillow image, or a
    numpy array of red, green and blue bytes.
    """
    from collecting_dominoes.vision.photos import upright_pixels  # The site has no Pillow.

    return read_pixels(*upright_pixels(image))
