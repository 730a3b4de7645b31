"""A whole game on the built site in the two engines that are not Chromium's."""

import json
import time

import pytest

from collecting_dominoes import best_score
from collecting_dominoes.match import read_record
from tests.conftest import _missing
from tests.support import other_browsers

BROWSERS = {
    "firefox": ([other_browsers.FIREFOX], "firefox-esr"),
    "webkit": ([other_browsers.WEBKIT_DRIVER, other_browsers.XVFB], "webkit2gtk-driver xvfb"),
}

FIND = """(names) => {
  const controls = document.querySelectorAll(".button:not([aria-disabled], [disabled])");
  for (const control of controls) {
    const name = control.getAttribute("aria-label") ?? control.textContent;
    if (!names.includes(name)) continue;
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (control.contains(document.elementFromPoint(...middle))) return [name, middle];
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
IS_GROUPED = "document.querySelector('.gold[data-done]') !== null"
TOTALS = "[...document.querySelectorAll('.sheet tfoot td')].map((cell) => cell.textContent)"


@pytest.fixture(params=BROWSERS)
def tab(request, tmp_path):
    programs, packages = BROWSERS[request.param]
    if not all(programs):
        _missing(f"THE SITE WAS NOT TESTED IN {request.param.upper()}: apt install {packages}")
    with getattr(other_browsers, request.param)(tmp_path) as opened:
        yield opened


def until(tab, expression):
    for _ in range(1200):
        if found := tab.run(expression):
            return found
        time.sleep(0.1)
    raise AssertionError(f"never {expression}, in: {tab.run('document.body.innerText')}")


def find(tab, *names):
    return until(tab, f"({FIND})({json.dumps(names)})")


def press(tab, name):
    tab.click(*find(tab, name)[1])


def group_at_best(tab):
    """A click is ignored if it comes too soon, and a late one may move a tile: look each time."""
    for _ in range(600):
        step = "Done" if tab.run(IS_GROUPED) else "Group for me"
        if found := tab.run(f"({FIND})({json.dumps([step, 'Look again', 'Play again'])})"):
            if found[0] == "Play again":
                return
            tab.click(*found[1])
        time.sleep(0.2)
    raise AssertionError(f"never scored, in: {tab.run('document.body.innerText')}")


@pytest.mark.slow
def test_a_game_against_the_expert_is_rightly_scored(static_host, tab):
    tab.open(static_host.url)
    tab.run("""void (localStorage["dominoes.settings"] = '{"pace": "fast", "sound": false}')""")
    tab.open(f"{static_host.url}index.html")
    press(tab, "Play together")
    until(tab, CHOOSE_EXPERT)
    press(tab, "Play")
    while (found := find(tab, "Draw", "Keep", "Done"))[0] != "Done":
        tab.click(*found[1])
    group_at_best(tab)

    tab.run(CATCH_DOWNLOAD)
    until(tab, "document.querySelector('.result.won') !== null")
    press(tab, "Download the game")
    table = read_record(until(tab, "window.saved"))
    scores = [best_score(hand) for hand in table.round.game.hands]
    assert [seat.bot for seat in table.seats] == [None, "expert"]
    assert tab.run(TOTALS) == [str(score).replace("-", "−") for score in scores]

    press(tab, "Home")
    until(tab, "document.body.innerText.includes('Ready to play without the internet')")
