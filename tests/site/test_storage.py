"""On the site, nothing that was shown as done is lost."""

import json
import os
import signal

import pytest
from playwright.sync_api import expect

from collecting_dominoes.learn.challenges.classes import class_challenge
from collecting_dominoes.learn.challenges.code import write_code
from tests.support.browser import Visitor
from tests.support.games import DATA, match_of
from tests.support.homes import fill_store, second_tab
from tests.support.versions import Profile

pytestmark = pytest.mark.only("site")

NOT_SAVING = "Nothing is being saved."
NO_BROADCASTS = "BroadcastChannel.prototype.postMessage = () => {}"


def with_stored(visitor, stored):
    visitor.page.goto(f"{visitor.url}licences.txt")
    fill_store(visitor.page, stored)
    visitor.page.goto(visitor.url)


@pytest.mark.slow
def test_two_tabs_follow_one_game(visit):
    one = visit()
    one.sit_at(match_of("Ann", "keeper"))
    other = second_tab(one, f"game/{one.game_id}")
    other.press("Draw")
    one.press("Keep")
    other.next_button("Draw")
    assert one.match.round.game.view(0).hand_sizes == (4, 4)


@pytest.mark.slow
def test_a_tab_that_missed_a_change_does_not_overwrite_the_other(visit):
    one = visit()
    one.sit_at(match_of("Ann", "keeper"))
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
    child = Visitor(Profile(playwright, tmp_path / "profile"), home)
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

    child = Visitor(Profile(playwright, tmp_path / "profile"), home)
    child.press("Carry on")
    expect(child.page.get_by_test_id("drawn")).to_have_attribute("data-tile", drawn)
    child.context.close()


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(visit):
    child = visit()
    quota = {"origin": child.page.evaluate("location.origin")}
    devtools = child.context.new_cdp_session(child.page)
    # Before the first write, because the browser goes on using the room that it last found.
    devtools.send("Storage.overrideQuotaForOrigin", {**quota, "quotaSize": 1})
    for name in "Play", "Draw":
        child.press(name)
    child.sees(NOT_SAVING)
    devtools.send("Storage.overrideQuotaForOrigin", quota)
    child.press("Keep")
    expect(child.page.get_by_text(NOT_SAVING)).to_be_hidden()
    assert list(map(str, child.match.round.actions[:2])) == ["draw", "keep"]


@pytest.mark.first_visit
@pytest.mark.slow
@pytest.mark.only("site", "server")
def test_with_site_data_blocked_play_goes_on_and_says_so(playwright, home, tmp_path):
    with blocking_site_data(playwright, tmp_path) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.goto(url := home.address("127.0.0.1"))
        plays_a_turn_unsaved(page)
        page.goto(f"{url}#/challenge/{write_code(class_challenge(1, 7, 3))}")
        page.get_by_role("button", name="New pupil").click()
        page.get_by_role("textbox").fill("Ada")
        for name in "Save", "Ada":
            page.get_by_role("button", name=name).click()
        expect(page.get_by_text("Can you make").first).to_be_visible()
        assert faults == []


@pytest.mark.first_visit
@pytest.mark.slow
def test_in_a_frame_of_another_site_that_may_keep_nothing_play_goes_on(playwright, home, tmp_path):
    with blocking_site_data(playwright, tmp_path) as context:
        page = context.new_page()
        page.goto(home.address("localhost") + "licences.txt")
        frame = f'<iframe src="{home.address("127.0.0.1")}" width="900" height="700"></iframe>'
        page.evaluate("html => document.body.innerHTML = html", frame)
        plays_a_turn_unsaved(page.frame_locator("iframe"))


def blocking_site_data(playwright, folder):
    preferences = folder / "profile" / "Default" / "Preferences"
    preferences.parent.mkdir(parents=True)
    preferences.write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    return Profile(playwright, folder / "profile").new_context(locale="en")


def plays_a_turn_unsaved(page):
    for name in "Play", "Draw", "Keep":
        page.get_by_role("button", name=name, exact=True).click(timeout=60_000)
    expect(page.get_by_test_id("hands").locator("[data-tile]")).to_have_count(4)
    expect(page.get_by_role("alert")).to_have_text(NOT_SAVING)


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
