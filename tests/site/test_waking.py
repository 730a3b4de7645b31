"""The site before Python has arrived."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from collecting_dominoes.messages import say
from tests.support.versions import next_version

pytestmark = [pytest.mark.only("site"), pytest.mark.first_visit, pytest.mark.slow]

PYTHON = "**/python/first-*"


@pytest.fixture
def early(visit):
    """A visitor whose download of Python is held up, and the requests that are held."""
    child, held = visit(), []
    child.page.goto("about:blank")
    child.context.route(PYTHON, lambda route: held.append(route))
    with child.context.expect_event("request", lambda request: "python/first-" in request.url):
        child.page.goto(child.url)
    return child, held


def test_the_start_screen_needs_less_than_200_kb(visit, built_site):
    child = visit()
    child.button("Play").wait_for()
    fetched = child.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    names = {"index.html", *(url.removeprefix(child.url) for url in fetched)}
    assert sum(len(gzip.compress((built_site / name).read_bytes())) for name in names) < 200_000


def test_taps_on_play_are_kept_however_long_python_takes_and_make_one_game(early):
    child, _ = early
    child.page.clock.install()
    child.button("Play").click(click_count=3)
    wall = child.page.get_by_role("progressbar")
    expect(wall).to_have_attribute("aria-valuenow", re.compile(r"^[1-9]\d?$"))
    child.page.clock.fast_forward(40_000)
    child.context.unroute(PYTHON)
    child.next_button("Draw")
    child.go("games")
    expect(child.page.get_by_role("main").get_by_role("listitem")).to_have_count(1)


def test_what_needs_no_python_does_not_wait_for_it(early):
    child, _ = early
    child.press(say("rules"))
    child.sees(say("rules.aim"))
    child.press("Close")
    child.press("My games")
    expect(child.page.get_by_role("progressbar")).to_be_visible()
    child.page.go_back()
    child.press("Play together")
    child.sees(say("invite.needs_server"))
    expect(child.page.locator("code")).to_have_count(0)
    child.go("join/ABCDEF")
    expect(child.page.get_by_role("heading", name=say("invite.own_devices"))).to_be_visible()
    child.sees(say("invite.needs_server"))


def test_a_failed_download_can_be_tried_again_and_the_tap_is_still_kept(early):
    child, held = early
    child.press("Play")
    held.pop().abort()
    child.sees(say("site.not_loaded"))
    child.context.unroute(PYTHON)
    child.press("Try again")
    child.button("Draw").wait_for()


def test_a_first_visit_that_a_new_version_cuts_short_moves_to_it(early, home, built_site, tmp_path):
    child, held = early
    child.press("Play")
    home.host.publish(next_version(built_site, tmp_path / "second", "Second"))
    held.pop().abort()
    child.context.unroute(PYTHON)
    child.press("Try again")
    expect(child.page).to_have_title("Second")


def test_lasting_storage_is_asked_for_once_there_is_a_game_to_keep(visit):
    child = visit()
    child.page.evaluate(
        "() => { window.asked = 0; navigator.storage.persist = async () => ++asked }"
    )
    child.press("My games")
    child.sees("No games yet")
    assert child.page.evaluate("asked") == 0
    child.press("Home")
    child.press("Play")
    child.button("Draw").wait_for()
    assert child.page.evaluate("asked") == 1
