"""Chromium, and a player who uses the page by its roles and names."""

import json
import os
import re
import shutil
from dataclasses import replace
from operator import add, mul, sub
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from collecting_dominoes import best_grouping, parse_tiles
from collecting_dominoes.app.identity import Device
from collecting_dominoes.app.rooms.room import Room
from tests.support.clock import CLOCK_SCRIPT, LONGEST_PAUSE_SECONDS
from tests.support.game_screen import figure
from tests.support.games import DATA
from tests.support.servers import HOME_NAME

TIMEOUT_MS = int(os.environ.get("PAGE_TIMEOUT_MS", "45000"))
SIZES = {"phone": (390, 844), "tablet": (1024, 768), "laptop": (1366, 768)}

# Text is drawn in a stand-in font until ours arrives, and then things move by a few pixels.
LOAD_FONTS = "async () => { for (const font of document.fonts) await font.load(); }"

expect.set_options(timeout=TIMEOUT_MS)


def missing(notice):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"*** {notice} ***")


def find_chromium():
    names = os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    flags = ["--disable-quic", f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1"]
    # The shell has no window of its own to draw, which saves a second a visitor.
    chromium = shutil.which("chromium-headless-shell") or find_chromium()
    return playwright.chromium.launch(executable_path=chromium, args=flags)


class Visitor:
    """One device. `faults` gathers script errors, and requests to any other host."""

    def __init__(self, browser, home, size="laptop", host="127.0.0.1", settings=None, **options):
        width, height = SIZES.get(size, size)
        options = {"reduced_motion": "reduce", "locale": "en-GB", **options}
        options.setdefault("service_workers", "block")
        self.home, self.url = home, home.address(host)
        self.context = browser.new_context(viewport={"width": width, "height": height}, **options)
        self.context.set_default_timeout(TIMEOUT_MS)
        self.page = self.context.new_page()
        home.prepare(self.page, self.url)
        stored = json.dumps(json.dumps({"pace": "fast", **(settings or {})}))
        self.context.add_init_script(
            f"if (location.host) localStorage['dominoes.settings'] ??= {stored}"
        )
        self.context.add_init_script(CLOCK_SCRIPT)
        self.faults = []
        self.context.on("weberror", lambda error: self.faults.append(error.error.stack))
        self.context.on("console", self._check_console)
        self.context.on("request", self._check_request)
        self.page.goto(self.url)
        self.page.evaluate(LOAD_FONTS)

    def _check_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _check_request(self, request):
        if not request.url.startswith((self.url, "blob:", "file:")):
            self.faults.append(request.url)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def press(self, name):
        self.click(self.button(name).or_(self.link(name)).last)

    def click(self, control):
        """As someone who means it: the mouse then moves off, so the next click is no repeat."""
        control.click()
        self.page.mouse.move(0, 0)

    def skip_time(self, seconds=LONGEST_PAUSE_SECONDS):
        """End every pause of up to this length that the page is now in, and let it draw."""
        self.page.evaluate("(ms) => skipTime(ms)", seconds * 1000)

    def key(self, name):
        """Press a key after a pause, so that it is never taken for a repeat."""
        self.skip_time()
        self.page.keyboard.press(name)

    def type(self, text):
        """Into the screen's one field. Unlike `fill`, a click waits until nothing covers it."""
        field = self.page.get_by_role("textbox")
        self.click(field)
        field.fill(text)

    def sees(self, text):
        shown = self.page.locator("#screen, dialog").get_by_text(text)
        expect(shown.filter(visible=True).first).to_be_visible()

    def resize(self, size):
        width, height = SIZES.get(size, size)
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def stored(self, name):
        """The text that the page keeps under this name, once it has kept any."""
        kept = "key => localStorage[key]"
        return self.page.wait_for_function(kept, arg=self._key(name)).json_value()

    def store(self, name, text):
        """As the first release left it, before this one had stored its own."""
        store = "([old, own, text]) => { localStorage[old] = text; delete localStorage[own]; }"
        self.page.evaluate(store, [f"dominoes.{name}", self._key(name), text])

    def store_sample(self, file):
        for key, value in json.loads((DATA / "formats" / file).read_bytes()).items():
            self.store(key.removeprefix("dominoes."), json.dumps(value))

    def _key(self, name):
        return f"dominoes{urlsplit(self.url).path}{name}"

    def go(self, path):
        self.page.goto(f"{self.url}#/{path}")

    def sit_at(self, match, elsewhere=(), **fields):
        """Open a table that no request could make: one with a chosen wall, or part played.

        The seats `elsewhere` are held by another device.
        """
        room = Room.hosted_by(self.home.device(self.page), match)
        holders = enumerate(room.table.holders)
        holders = tuple(Device("other").hold() if at in elsewhere else h for at, h in holders)
        room = replace(room.with_table(holders=holders), **fields)
        self.home.rooms(self.page, lambda rooms: rooms.open(room))
        self.go(f"game/{room.id}")
        self.page.locator("main[data-screen=game] > *").first.wait_for()

    @property
    def game_id(self):
        self.page.wait_for_url(re.compile("#/game/"))
        return re.search(r"#/game/(\w+)", self.page.url)[1]

    @property
    def match(self):
        """What is stored, hidden tiles and all."""
        game_id = self.game_id
        return self.home.rooms(self.page, lambda rooms: rooms.find(game_id)).match

    def change_match(self, change):
        """As if from somewhere else."""
        game_id = self.game_id

        def move(room):
            return room.with_match(change(room.match))

        self.home.rooms(self.page, lambda rooms: rooms.change(game_id, move))

    def upload(self, button, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})

    def download(self, button):
        with self.page.expect_download() as started:
            self.press(button)
        return started.value.path().read_bytes()

    def printable(self, button):
        """The tab that it opens, once it is drawn."""
        with self.context.expect_page() as opened:
            self.press(button)
        opened.value.locator(".masthead").first.wait_for()
        return opened.value

    def tiles_shown(self, within="body"):
        tiles = self.page.locator(f"{within} [data-tile]")
        return set(tiles.evaluate_all("all => all.map(tile => tile.dataset.tile)"))

    def tap_half(self, tile, suit):
        self.click(self.page.locator(f'[data-tile="{tile}"] [data-suit="{suit}"]'))

    def has_total(self, points):
        total = self.page.get_by_test_id("total").get_by_role("strong").first
        expect(total).to_have_text(figure(points))

    def next_button(self, pattern):
        """The name of the first such button that can be pressed. Pauses are skipped."""
        found = self.page.get_by_role("button", name=re.compile(f"^({pattern})$"), disabled=False)
        for _ in range(2500):
            if names := found.evaluate_all("all => all.map(b => b.ariaLabel ?? b.textContent)"):
                return names[0]
            self.skip_time()
        raise AssertionError(f"no button {pattern}")

    def play_round(self):
        """Draw and keep for every person at this screen, and let the tiles be grouped."""
        while True:
            name = self.next_button("Draw|Keep|I am .*|Done|Play again|Next round")
            if name in ("Play again", "Next round"):
                return
            if name == "Done":
                self.group_at_best()
            else:
                self.press(name)
                expect(self.button(name)).to_be_hidden()

    def group_at_best(self):
        self.press("Group for me")
        expect(self.button("Undo")).to_be_enabled()
        self.press("Done")
        expect(self.button("Done")).to_be_hidden()

    def solve(self, tiles):
        """Tap these tiles into their best grouping."""
        best = best_grouping(parse_tiles(" ".join(tiles)))
        for group in best.groups:
            for tile in group.tiles:
                self.tap_half(tile, group.suit)
        return best

    def answer(self, number):
        """Count along if that is asked for, and then choose this number or tap it in."""
        task = self.page.locator("[data-stage=counting], [data-stage=answering]")
        while task.get_attribute("data-stage") == "counting":
            self.click(task.locator("button[data-repeats]"))
        keys = task.get_by_role("group").get_by_role("button")
        if keys.count() == 3:
            return self.click(keys.filter(has_text=re.compile(f"^{number}$")))
        for digit in str(number):
            self.click(keys.filter(has_text=digit))
        return self.click(keys.last)

    def asked_sum(self):
        """The answer to the sum that is showing."""
        one, sign, other = self.page.get_by_test_id("sum").inner_text().split()[:3]
        return {"×": mul, "+": add, "−": sub}[sign](int(one), int(other))

    def next_sum(self):
        self.click(self.page.locator("[data-stage] [data-focus=next]"))

    def do_sums(self, count=1):
        for _ in range(count):
            self.page.locator("[data-stage=counting], [data-stage=answering]").wait_for()
            self.answer(self.asked_sum())
            self.next_sum()
