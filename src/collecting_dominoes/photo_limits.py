"""The sizes of photographs, which the page and the reader must agree on."""

LONG_SIDE = 1024
"""Pixels, once a photograph has been shrunk."""
MOST_MEGAPIXELS = 100
