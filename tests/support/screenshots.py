"""Takes the manual's pictures from the running product: `make screenshots`."""

import io
import tempfile
import time
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from collecting_dominoes import best_grouping
from collecting_dominoes.bots.easy import biggest_first
from collecting_dominoes.rules.tiles import shuffled_tiles
from collecting_dominoes.server.settings import Settings
from tests.support.browser import Visitor, launch
from tests.support.fingers import middle
from tests.support.games import ROOT, keeping, match_of
from tests.support.homes import OnServer
from tests.support.servers import LiveServer

WALL = shuffled_tiles(Random(4))
IMAGES = ROOT / "docs" / "images"
FRAME_MS = 140


class Film:
    def __init__(self, visitor):
        self._page, self._frames = visitor.page, []

    def frame(self):
        self._frames.append(Image.open(io.BytesIO(self._page.screenshot())))

    def roll(self, seconds):
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            due = time.monotonic() + FRAME_MS / 1000
            self.frame()
            time.sleep(max(due - time.monotonic(), 0))

    def save(self, name):
        first, *rest = self._frames
        first.save(IMAGES / name, save_all=True, append_images=rest, duration=FRAME_MS, quality=40)


def film_a_round(child):
    """A turn each, the grouping and the score."""
    film, mouse = Film(child), child.page.mouse
    match = match_of("Ann", "meadow-mouse", wall=WALL)
    child.sit_at(keeping(match, 20))
    for name in "Draw", "Keep":
        child.button(name).wait_for()
        film.roll(1.2)
        child.press(name)
    film.roll(2.4)
    child.sit_at(keeping(match))
    child.button("Done").wait_for()
    for group in best_grouping(child.match.round.game.hands[0]).groups:
        for tile in group.tiles:
            mouse.move(*middle(child.page.locator(f'[data-tile="{tile}"]')))
            mouse.down()
            mouse.move(*middle(child.page.locator(f'[data-lane="{group.suit}"]')), steps=2)
            film.frame()
            mouse.up()
            film.roll(0.15)
    film.roll(0.8)
    child.press("Done")
    film.roll(6.5)
    film.save("round.webp")


def photograph_a_hint(child):
    match = keeping(match_of("Ann", "easy", wall=WALL))
    child.sit_at(match.group(0, biggest_first(match.round.game.hands[0][:10]).lanes, done=False))
    child.press("Hint")
    child.press("Show me the tile")
    child.page.evaluate("document.activeElement.blur()")
    child.page.screenshot(path=IMAGES / "hint.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server = LiveServer(Settings(Path(data)))
        browser, home = launch(playwright), OnServer(server)
        moving = {"reduced_motion": "no-preference", "settings": {"pace": "steady"}}
        film_a_round(Visitor(browser, home, (880, 490), **moving))
        photograph_a_hint(Visitor(browser, home, "laptop"))
        server.stop()
