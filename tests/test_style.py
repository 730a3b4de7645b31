"""What no browser reports about the style sheets."""

import re
from collections import Counter

from tests.support.games import ROOT

PACKAGE = ROOT / "src" / "collecting_dominoes"


def sheets(*patterns):
    return "".join(path.read_text("utf-8") for each in patterns for path in PACKAGE.glob(each))


def colours(name):
    return re.findall(rf"--{name}: #(\w{{6}});", sheets("page/**/*.css"))


def luminance(colour):
    parts = [byte / 255 for byte in bytes.fromhex(colour)]
    red, green, blue = (x / 12.92 if x < 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_no_animation_takes_anothers_name():
    names = Counter(re.findall(r"@keyframes (\S+)", sheets("page/**/*.css", "site/**/*.css")))
    assert {name for name, count in names.items() if count > 1} == set()


def test_text_stands_out_from_the_brightest_felt():
    """axe passes over text on a gradient. The ratio is WCAG's for level AA."""
    felt = max(map(luminance, colours("felt-light")))
    for ink in "chalk", "chalk-soft", "gold", "cost":
        assert (min(map(luminance, colours(ink))) + 0.05) / (felt + 0.05) >= 4.5, ink
