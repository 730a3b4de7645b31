"""Takes the manual's screenshots from the running product: `make screenshots`."""

import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from collecting_dominoes import best_grouping
from collecting_dominoes.rules.tiles import shuffled_tiles
from collecting_dominoes.server.settings import Settings
from tests.support.browser import Visitor, launch
from tests.support.games import ROOT, after, keeping, table_of
from tests.support.servers import LiveServer


def save(visitor, name):
    visitor.page.mouse.click(600, 30)
    visitor.page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


def take_all(visitor):
    table = keeping(table_of("Ann", "easy", "medium", wall=shuffled_tiles(Random(8)), first=1), 9)
    table = table.group(0, best_grouping(table.round.game.hands[0]).trays, done=False)
    visitor.sit_at(after(table, "draw", "discard"))
    visitor.next_button("Draw")
    save(visitor, "table")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server = LiveServer(Settings(Path(data)))
        take_all(Visitor(launch(playwright), server, "laptop"))
        server.stop()
