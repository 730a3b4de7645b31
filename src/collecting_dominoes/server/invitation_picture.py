"""The picture with which a link unfurls. Messengers take no SVG."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from collecting_dominoes.font import FONT
from collecting_dominoes.messages import say

_SIZE = 1200, 630
_CORNERS = (-1, -1), (1, 1), (-1, 1), (1, -1)
_ENDS = {
    "#b35a00": (*_CORNERS, (0, 0)),
    "#c62828": (*_CORNERS[2:], (0, 0)),
    "#1b7a3d": _CORNERS[2:],
    "#0a6496": ((0, 0),),
}


@cache
def invitation_picture() -> bytes:
    """A group of three fives on the felt, under the game's name."""
    picture = Image.new("RGB", _SIZE, "#fdf0d2")
    draw = ImageDraw.Draw(picture)
    draw.text(
        (600, 100),
        say("title"),
        "#b8321f",
        ImageFont.truetype(io.BytesIO(FONT.read_bytes()), 92),
        "mm",
        stroke_width=1,
    )
    draw.rounded_rectangle((250, 185, 950, 595), 44, "#1c6149", "#c98f52", 14)
    five, *others = _ENDS
    for x, other in zip((410, 600, 790), others, strict=True):
        draw.rounded_rectangle((x - 76, 242, x + 76, 548), 22, "#c4ae80")
        draw.rounded_rectangle((x - 76, 234, x + 76, 536), 22, "#fffaee")
        draw.line((x - 56, 385, x + 56, 385), "#c4ae80", 5)
        for y, colour in (310, five), (460, other):
            for across, down in _ENDS[colour]:
                draw.circle((x + 35 * across, y + 35 * down), 16, colour)
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
