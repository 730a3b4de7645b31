"""Takes the manual's screenshots from the running product: `make screenshots`."""

import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from collecting_dominoes import best_grouping
from collecting_dominoes.bots.easy import biggest_first
from collecting_dominoes.rules.tiles import shuffled_tiles
from collecting_dominoes.server.settings import Settings
from tests.support.browser import Visitor, launch
from tests.support.games import ROOT, after, keeping, table_of
from tests.support.homes import OnServer
from tests.support.servers import LiveServer

SEED = 4


def save(visitor, name):
    visitor.page.evaluate("document.activeElement.blur()")
    visitor.page.mouse.move(0, 0)
    visitor.page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


def take_all(visitor):
    table = keeping(table_of("Ann", "easy", wall=shuffled_tiles(Random(SEED)), first=1), 12)
    table = table.group(0, best_grouping(table.round.game.hands[0]).lanes, done=False)
    visitor.sit_at(after(table, "draw", "discard"))
    visitor.next_button("Draw")
    save(visitor, "table")

    table = keeping(table_of("Ann", "easy", wall=shuffled_tiles(Random(SEED))))
    visitor.sit_at(table.group(0, biggest_first(table.round.game.hands[0][:10]).lanes, done=False))
    visitor.press("Hint")
    visitor.press("Show me the tile")
    save(visitor, "hint")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server = LiveServer(Settings(Path(data)))
        take_all(Visitor(launch(playwright), OnServer(server), "laptop"))
        server.stop()
