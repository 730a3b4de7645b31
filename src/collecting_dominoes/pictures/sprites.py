"""The page's tile drawing and colours, with each `use` and each class written out in place.

Notebooks strip style sheets, and their outputs share one document, in which ids would collide.
"""

import re
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, tostring

from markupsafe import Markup

from collecting_dominoes.markup import render

_STYLE = Path(__file__).parents[1] / "page/ui"

Declarations = dict[str, str]


def colour(name: str, selector: str = ":root") -> str:
    return _rules()[selector][f"--{name}"]


@cache
def sprite(name: str) -> Markup:
    (drawing,) = _written_out(_sprites()[name], _rules()[":root"])
    return Markup(tostring(drawing, encoding="unicode"))


def _written_out(element: Element, inherited: Declarations) -> list[Element]:
    """The element with its style as attributes, or nothing if that hides it."""
    if element.tag == "use":
        return _written_out(_sprites()[element.attrib["href"].removeprefix("#")], inherited)
    own: Declarations = {}
    for name in element.get("class", "").split():
        own |= _rules()[f".{name}"]
    known = inherited | own
    style = {name: _value(text, known) for name, text in own.items() if not name.startswith("--")}
    if style.pop("display", None) == "none":
        return []
    shape = {name: text for name, text in element.items() if name not in ("id", "class")}
    drawing = Element(element.tag, shape | style)
    drawing.extend([part for child in element for part in _written_out(child, known)])
    return [drawing]


def _value(text: str, known: Declarations) -> str:
    while variable := re.fullmatch(r"var\((--[\w-]+)(?:, (.+))?\)", text):
        text = known.get(variable[1], variable[2])
    return text


@cache
def _sprites() -> dict[str, Element]:
    definitions = fromstring(render("page/art/tiles.svg"))
    return {each.attrib["id"]: each for each in definitions}


@cache
def _rules() -> dict[str, Declarations]:
    """The rules that have one simple selector, and are under no media query."""
    css = "".join((_STYLE / name).read_text("utf-8") for name in ("tokens.css", "tile.css"))
    return {
        selector: dict(re.findall(r"^  ([\w-]+): (.+);$", body, re.MULTILINE))
        for selector, body in re.findall(r"^([.:][\w-]+) {(.*?)^}", css, re.MULTILINE | re.DOTALL)
    }
