"""What a browser needs to put the site on a home screen: a manifest, and icons."""

import json
from pathlib import Path
from xml.etree import ElementTree

from collecting_dominoes.messages import say
from collecting_dominoes.site.build.assets import put
from collecting_dominoes.site.build.tools import PACKAGE, run

ICON = PACKAGE / "page/icon.svg"
PAGE_COLOUR = "#fdf0d2"


def write_manifest(out: Path) -> None:
    drawings = {"any": ICON.read_bytes(), "maskable": _square_icon(margin=6)}
    icons = [
        {
            "src": put(out, f"icons/{purpose}-{size}.png", _png(drawing, size)),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for purpose, drawing in drawings.items()
        for size in (192, 512)
    ]
    # It has no `id`, which would be read against the origin and not against the site's own path.
    manifest = {
        "name": say("title"),
        "short_name": say("site.short_title"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAGE_COLOUR,
        "theme_color": PAGE_COLOUR,
        "icons": icons,
    }
    (out / "manifest.webmanifest").write_text(json.dumps(manifest), encoding="utf-8")


def write_touch_icon(out: Path) -> str:
    return put(out, "icons/touch.png", _png(_square_icon(margin=2), 180))


def _square_icon(margin: int) -> bytes:
    """The icon on a full square of its colour, for a system that cuts out a shape of its own."""
    icon = ElementTree.parse(ICON).getroot()
    corner, side = str(-margin), str(int(icon.attrib["viewBox"].split()[-1]) + 2 * margin)
    icon.set("viewBox", f"{corner} {corner} {side} {side}")
    icon[0].attrib.update(x=corner, y=corner, width=side, height=side, rx="0")
    drawing: bytes = ElementTree.tostring(icon)
    return drawing


def _png(drawing: bytes, size: int) -> bytes:
    script = Path(__file__).with_name("draw-png.js")
    return run("draw an icon", "node", script, str(size), given=drawing)
