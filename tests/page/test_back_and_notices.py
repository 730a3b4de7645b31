import re

import pytest
from playwright.sync_api import expect

from tests.support.games import DATA, keeping, match_of, scored
from tests.support.scorer import import_sheet

SHEET = b"Ann,Bo\n36,18\n"
WAKE_LOCKS = """
    window.locks = 0;
    navigator.wakeLock.request = async () => {
        locks += 1;
        return { release: () => { locks -= 1; } };
    };
    0"""


def on_a_sheet(parent):
    parent.go("sheets")
    import_sheet(parent, SHEET)
    parent.sees("Ann is in the lead")
    return parent


def test_back_closes_what_was_opened_last_and_only_then_leaves(visit):
    parent = on_a_sheet(visit())
    parent.press("Ann, round 2")
    parent.press("Rules")
    parent.page.go_back()
    expect(parent.page.get_by_role("dialog")).to_be_hidden()
    parent.sees("Ann, round 2")
    parent.page.go_back()
    parent.sees("Ann is in the lead")
    parent.page.go_back()
    parent.sees("New score sheet")


def test_what_was_closed_by_its_button_costs_no_press_of_back(visit):
    child = visit()
    child.press("Journey")
    for dialog in "Rules", "Settings":
        child.press(dialog)
        child.press("Close")
    child.page.go_back()
    expect(child.button("Play")).to_be_visible()


@pytest.mark.only("server")
def test_the_notice_goes_when_the_link_is_back_and_the_screen_fills(visit):
    child = visit()
    child.sit_at(scored(match_of("Ann", "keeper")))
    child.context.set_offline(True)
    child.press("More")
    child.press("Review")
    child.sees("The game cannot be reached")
    child.context.set_offline(False)
    expect(child.page.get_by_role("region", name="Turn")).to_have_count(2)
    expect(child.page.get_by_role("alert")).to_be_hidden()


@pytest.mark.lan
@pytest.mark.parametrize("route", ["addresses", "qr"])
def test_an_invitation_that_was_cut_off_is_drawn_when_the_link_is_back(visit, route):
    host = visit()
    host.page.route(f"**/api/{route}", lambda route: route.abort(), times=1)
    host.press("Play together")
    host.press("Open a table")
    expect(host.page.get_by_role("img", name="QR code").locator("path[d^=M]")).to_be_visible()
    expect(host.page.get_by_role("alert")).to_be_hidden()


@pytest.mark.only("server")
def test_a_move_that_was_saved_is_not_left_under_a_notice(visit):
    child = visit()
    child.sit_at(match_of("Ann", "keeper"))
    child.page.route("**/actions", lambda route: (route.fetch(), route.abort()), times=1)
    with child.page.expect_event("requestfailed", lambda each: each.url.endswith("/actions")):
        child.press("Draw")
    child.next_button("Keep")
    expect(child.page.get_by_role("alert")).to_be_hidden()


@pytest.mark.only("server")
def test_a_long_wait_shows_that_something_is_happening(visit):
    child, held = visit(), []
    child.sit_at(scored(match_of("Ann", "keeper")))
    child.page.route("**/review/*", lambda route: held.append(route))
    child.press("More")
    child.press("Review")
    child.sees("Looking back over your turns")
    expect(child.page.get_by_test_id("wait-sign")).to_be_visible()
    held[0].continue_()
    expect(child.page.get_by_test_id("wait-sign")).to_be_hidden()


def test_my_games_says_how_each_stands_and_tells_namesakes_apart(visit):
    family = visit()
    family.sit_at(keeping(match_of("Ann", "easy"), 8))
    family.sit_at(scored(match_of("Sam", "Sam")))
    family.sees(re.compile(r"Sam \((Fox|Owl)\) wins!"))
    family.go("games")
    family.sees("The wall: 8 tiles left")
    family.sees(re.compile(r"Sam \((Fox|Owl)\) won\. Sam \(Fox\)\s\d+"))
    expect(family.page.get_by_text("Round 1 of 1")).to_be_hidden()


def test_a_wrong_file_is_called_that_and_the_same_one_can_be_chosen_again(visit):
    child = visit()
    child.go("games")
    child.upload("Import a game", "game.json", SHEET)
    expect(child.page.get_by_role("alert")).to_have_text(re.compile("^This is the wrong kind"))
    expect(child.page.locator("input[type=file]")).to_be_attached()
    child.upload("Import a game", "game.json", (DATA / "formats" / "record-1.json").read_bytes())
    child.sees("Zoë")


@pytest.mark.only("server")
def test_the_screen_stays_awake_in_a_game_and_on_a_sheet_only(visit):
    parent = visit()
    parent.page.evaluate(WAKE_LOCKS)
    for enter in on_a_sheet, lambda each: each.sit_at(match_of("Ann", "easy")):
        enter(parent)
        parent.page.wait_for_function("() => locks === 1")
        parent.press("Home")
        parent.page.wait_for_function("() => locks === 0")
