"""Opens a photograph. In the page, the browser does this."""

import io
import os
import warnings
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from collecting_dominoes.errors import DominoError
from collecting_dominoes.files import open_to_read
from collecting_dominoes.photo_limits import LONG_SIDE, MOST_MEGAPIXELS
from collecting_dominoes.rules.arguments import wrong_argument
from collecting_dominoes.vision.networks import Array

Photo = str | os.PathLike[str] | bytes | BinaryIO | Image.Image | Array

_FORMATS = "JPEG", "PNG", "WEBP", "HEIF"

register_heif_opener()


def upright_pixels(photo: Photo) -> tuple[Array, float]:
    """Resized to `LONG_SIDE`, and how many of the photograph's pixels each now spans."""
    if isinstance(photo, str | os.PathLike):
        with open_to_read(Path(photo)) as file:
            return upright_pixels(file)
    if isinstance(photo, Image.Image):
        return _resized(photo, max(photo.size))
    if isinstance(photo, np.ndarray) and photo.dtype == np.uint8 and photo.ndim in (2, 3):
        return upright_pixels(Image.fromarray(photo))
    if not isinstance(photo, bytes | io.IOBase):
        raise wrong_argument(
            "image", "a path, bytes, a binary file, a Pillow image or an array of bytes", photo
        )
    try:
        with warnings.catch_warnings(action="ignore"):  # Of large pictures, and damaged EXIF.
            image = Image.open(
                io.BytesIO(photo) if isinstance(photo, bytes) else photo, formats=_FORMATS
            )
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            longest = max(image.size)
            image.draft("RGB", (LONG_SIDE, LONG_SIDE))  # A JPEG is then decoded small.
            return _resized(image, longest)
    except Image.DecompressionBombError:
        raise DominoError("photo_too_large", limit=MOST_MEGAPIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):  # Each decoder has its own.
        raise DominoError("not_a_photo") from None


def _resized(image: Image.Image, longest: int) -> tuple[Array, float]:
    if image.mode.startswith("I;16"):  # Pillow would clip these to white.
        image = image.point(lambda value: value / 256)
    width, height = (max(round(side * LONG_SIDE / max(image.size)), 1) for side in image.size)
    small = (image if image.mode == "RGB" else image.convert("RGB")).resize(
        (width, height), Image.Resampling.BICUBIC, reducing_gap=2
    )
    return np.asarray(ImageOps.exif_transpose(small)), longest / LONG_SIDE
