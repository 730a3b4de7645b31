"""What no browser reports about the style sheets."""

import re
from collections import Counter
from itertools import product

import pytest

from tests.support.games import ROOT

PACKAGE = ROOT / "src" / "collecting_dominoes"


def sheets(*patterns):
    return "".join(path.read_text("utf-8") for each in patterns for path in PACKAGE.glob(each))


def colours(names, css):
    return re.findall(rf"--(?:{names}): #(\w{{6}});", css)


def luminance(colour):
    parts = [byte / 255 for byte in bytes.fromhex(colour)]
    red, green, blue = (x / 12.92 if x < 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_no_animation_takes_anothers_name():
    names = Counter(re.findall(r"@keyframes (\S+)", sheets("page/**/*.css", "site/**/*.css")))
    assert {name for name, count in names.items() if count > 1} == set()


def least_contrast(inks, grounds):
    pairs = [sorted(map(luminance, pair)) for pair in product(inks, grounds)]
    return min((light + 0.05) / (dark + 0.05) for dark, light in pairs)


@pytest.mark.parametrize("night", [False, True])
def test_text_stands_out_from_every_lands_sky_and_ground(night):
    """axe passes over text on a picture. The ratio is WCAG's for level AA."""
    tokens, lands = (
        sheets(f"page/{name}.css").split("@media")[night] for name in ("ui/tokens", "art/lands")
    )
    inks = colours("ink|soft|accent|cost", tokens)
    assert len(inks) == 4
    assert least_contrast(inks, colours("page|well|sky|haze|ground", tokens + lands)) >= 4.5


def test_text_stands_out_from_every_felt():
    css = sheets("page/ui/tokens.css", "page/art/lands.css")
    inks = colours("chalk|chalk-soft|gold", css) + colours("cost", sheets("page/ui/card.css"))
    assert least_contrast(inks, colours("[a-z]+-felt", css)) >= 4.5
