"""Rendered pictures that no training has seen."""

import io
from functools import cache

from PIL import Image
from pillow_heif import register_heif_opener

from training.scenes import unseen_hand

CLEAR = 36
"""The number of one with fourteen tiles that are plain to see."""

rendered = cache(unseen_hand)
register_heif_opener()


def as_file(picture, kind="JPEG", **options):
    image = picture if isinstance(picture, Image.Image) else Image.fromarray(picture)
    image.save(file := io.BytesIO(), kind, **{"quality": 92, **options})
    return file.getvalue()


def on_its_side(picture, kind="JPEG"):
    """As a phone saves it: turned, with a note of how to turn it back."""
    exif = Image.Exif()
    exif[0x0112] = 6
    return as_file(Image.fromarray(picture).rotate(90), kind, exif=exif.tobytes())
