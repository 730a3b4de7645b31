"""On the site, nothing that was shown as done is lost."""

import json
import os
import signal

import pytest
from playwright.sync_api import expect

from tests.support.browser import Visitor, find_chromium
from tests.support.games import DATA, table_of
from tests.support.homes import fill_store, second_tab

pytestmark = pytest.mark.only("site")

NO_BROADCASTS = "BroadcastChannel.prototype.postMessage = () => {}"


def with_stored(visitor, stored):
    visitor.page.goto(f"{visitor.url}licences.txt")
    fill_store(visitor.page, stored)
    visitor.page.goto(visitor.url)


def test_two_tabs_follow_one_game(visit):
    one = visit()
    one.sit_at(table_of("Ann", "keeper"))
    other = second_tab(one, f"game/{one.game_id}")
    other.press("Draw")
    one.press("Keep")
    other.next_button("Draw")
    assert one.match.round.game.view(0).hand_sizes == (4, 4)


@pytest.mark.slow
def test_a_tab_that_missed_a_change_does_not_overwrite_the_other(visit):
    one = visit()
    one.sit_at(table_of("Ann", "keeper"))
    one.press("Draw")
    other = second_tab(one, f"game/{one.game_id}")
    other.next_button("Discard")
    one.page.workers[0].evaluate(NO_BROADCASTS)
    one.press("Keep")
    one.next_button("Draw")
    other.press("Discard")
    other.next_button("Draw")
    assert list(map(str, one.match.round.actions)) == ["draw", "keep", "draw", "keep"]


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.first_visit
@pytest.mark.slow
def test_a_killed_browser_loses_no_move_that_was_shown(playwright, home, tmp_path):
    class Profile:
        def new_context(self, **options):
            launch = playwright.chromium.launch_persistent_context
            return launch(tmp_path / "profile", executable_path=find_chromium(), **options)

    child = Visitor(Profile(), home)
    child.press("Play")
    child.next_button("Draw")
    browser = child.context.browser.new_browser_cdp_session()
    processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
    child.press("Draw")
    drawn = (
        child.page.get_by_test_id("drawn")
        .and_(child.page.locator("[data-tile]"))
        .get_attribute("data-tile")
    )
    for process in processes:
        os.kill(process["id"], signal.SIGKILL)

    child = Visitor(Profile(), home)
    child.press("Carry on")
    expect(child.page.get_by_test_id("drawn")).to_have_attribute("data-tile", drawn)
    child.context.close()


def test_with_storage_full_it_says_so_and_play_goes_on_once_there_is_room(visit):
    child = visit()
    quota = {"origin": child.page.evaluate("location.origin")}
    devtools = child.context.new_cdp_session(child.page)
    # Before the first write, because the browser goes on using the room that it last found.
    devtools.send("Storage.overrideQuotaForOrigin", {**quota, "quotaSize": 1})
    child.press("Play")
    child.sees("This device is full")
    devtools.send("Storage.overrideQuotaForOrigin", quota)
    child.press("Play")
    child.next_button("Draw")
    child.go("games")
    expect(child.page.get_by_role("main").get_by_role("listitem")).to_have_count(1)


@pytest.mark.first_visit
@pytest.mark.slow
def test_with_storage_forbidden_it_says_so_and_puzzles_still_work(playwright, home, tmp_path):
    preferences = tmp_path / "profile" / "Default" / "Preferences"
    preferences.parent.mkdir(parents=True)
    preferences.write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    launch = playwright.chromium.launch_persistent_context
    with launch(tmp_path / "profile", executable_path=find_chromium(), locale="en") as context:
        page = context.new_page()
        page.goto(home.host.url)
        page.get_by_role("button", name="Play", exact=True).click()
        expect(page.get_by_role("alert")).to_contain_text("keep data")
        page.goto(f"{home.host.url}#/puzzle/1/1")
        expect(page.get_by_text("Can you make").first).to_be_visible()


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_store_opens_whole(visit, version):
    child = visit()
    with_stored(child, json.loads((DATA / "formats" / f"site-store-{version}.json").read_bytes()))
    child.press("Carry on")
    child.press("Keep")
    expect(child.page.get_by_test_id("hands").locator('[data-tile="3-0"]')).to_be_visible()
    child.go("sheets")
    child.page.get_by_role("link", name="Zoë").click()
    expect(child.page.locator("tfoot td")).to_have_text(["−3", "−2"])
    child.go("learn")
    expect(child.page.get_by_role("link", name="Level 1 5 stars")).to_be_visible()


def test_a_store_from_a_newer_release_is_left_alone(visit):
    child = visit()
    with_stored(child, {"version": 99, "texts": {}, "labels": []})
    child.press("Play")
    child.sees("A newer version of the game")
