"""A whole game on the built site in the two engines that are not Chromium's."""

import json
import time

import pytest

from collecting_dominoes import best_score
from collecting_dominoes.match import read_record
from tests.support import other_browsers
from tests.support.browser import missing
from tests.support.clock import CLOCK_SCRIPT, LONGEST_PAUSE_SECONDS
from tests.support.game_screen import figures

BROWSERS = {
    "firefox": ([other_browsers.FIREFOX], "firefox-esr"),
    "webkit": ([other_browsers.WEBKIT_DRIVER, other_browsers.XVFB], "webkit2gtk-driver xvfb"),
}

# The first button or link of these names that is enabled, uncovered and at rest, with its middle.
FIND = """async (names) => {
  const middleOf = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  for (const control of document.querySelectorAll("button, a[href]")) {
    const name = control.getAttribute("aria-label") ?? control.textContent;
    if (!names.includes(name)) continue;
    control.scrollIntoView({ block: "nearest" });
    const before = middleOf(control);
    for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
    const middle = middleOf(control);
    const isReady = !control.matches("[aria-disabled], :disabled") && `${before}` === `${middle}`;
    if (isReady && control.contains(document.elementFromPoint(...middle))) return [name, middle];
  }
}"""
CHOOSE_EXPERT = """(() => {
  const menu = document.querySelectorAll('[aria-label="Played by"]')[1];
  if (menu) menu.value = "expert";
  return menu?.dispatchEvent(new Event("change"));
})()"""
CATCH_DOWNLOAD = """void (URL.createObjectURL = (file) => {
  file.text().then((text) => (window.saved = text));
  HTMLAnchorElement.prototype.click = () => {};
})"""
TOTALS = """[...document.querySelectorAll('[role="group"] strong')]
  .map((cell) => cell.textContent)"""


@pytest.fixture(params=BROWSERS)
def tab(request, tmp_path):
    programs, packages = BROWSERS[request.param]
    if not all(programs):
        missing(f"THE SITE WAS NOT TESTED IN {request.param.upper()}: apt install {packages}")
    with getattr(other_browsers, request.param)(tmp_path) as opened:
        yield opened


def until(tab, condition):
    """The page's pauses are skipped before each look, so no click is ever taken for a repeat."""
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        tab.run(f"skipTime({LONGEST_PAUSE_SECONDS * 1000})")
        if found := condition():
            return found
    raise AssertionError(f"it never happened, in: {tab.run('document.body.innerText')}")


def look_for(tab, *names):
    return tab.run(f"({FIND})({json.dumps(names)})")


def find(tab, *names):
    return until(tab, lambda: look_for(tab, *names))


def press(tab, name):
    tab.click(*find(tab, name)[1])


@pytest.mark.slow
def test_a_game_against_the_expert_is_rightly_scored(static_host, tab):
    tab.open(static_host.url)
    tab.run("""void (localStorage["dominoes.settings"] = '{"pace": "fast", "sound": false}')""")
    tab.open(f"{static_host.url}index.html")
    tab.run(CLOCK_SCRIPT.strip().removesuffix(";"))
    press(tab, "Play together")
    until(tab, lambda: tab.run(CHOOSE_EXPERT))
    press(tab, "Play")
    while find(tab, "Draw", "Done")[0] == "Draw":
        press(tab, "Draw")
        press(tab, "Keep")
    press(tab, "Group for me")
    find(tab, "Undo")
    press(tab, "Done")

    find(tab, "Play again")
    tab.run(CATCH_DOWNLOAD)
    press(tab, "More")
    press(tab, "Download the game")
    table = read_record(until(tab, lambda: tab.run("window.saved")))
    scores = [best_score(hand) for hand in table.round.game.hands]
    assert [seat.bot for seat in table.seats] == [None, "expert"]
    until(tab, lambda: tab.run(TOTALS) == figures(scores))

    press(tab, "Close")
    press(tab, "Home")
    until(tab, lambda: "Ready to play without the internet" in tab.run("document.body.innerText"))
