from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from collecting_dominoes.app.rooms import presence
from tests.support.game_screen import (
    own_hand,
    players,
    room_code,
    set_hidden,
    tiles_in,
    tiles_in_hands,
    wall,
)
from tests.support.games import keeping, match_of, scored
from tests.support.servers import eventually
from tests.support.two_devices import at_two_devices

pytestmark = pytest.mark.lan


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(presence, "time", clock)
    return clock


def goes_away(visitor, clock, watched_by):
    visitor.page.goto("about:blank")

    def is_missed():
        clock.now += presence.AWAY_SECONDS + 1
        return watched_by()

    eventually(is_missed)


def test_a_game_goes_on_without_its_host_who_comes_back_to_her_seat(visit, clock):
    ann, bo = at_two_devices(visit, match_of("Ann", "Bo"))
    game_id = ann.game_id
    goes_away(ann, clock, bo.page.get_by_text("Ann is away.").is_visible)
    bo.press("Computer plays this turn")
    bo.press("Draw")
    bo.press("Keep")
    bo.press("Until Ann is back")
    bo.next_button("Draw")
    ann.go(f"game/{game_id}")
    ann.sees("The computer is playing for you.")
    assert tiles_in_hands(ann).count() == 0
    ann.press("I’m back!")
    tiles_in(own_hand(ann)).first.wait_for()
    expect(bo.page.get_by_role("img", name="is played by the computer")).to_be_hidden()


def test_seats_and_devices_is_live_between_rounds(visit, clock):
    ann, bo = at_two_devices(visit, scored(match_of("Ann", "Bo", rounds=2)))
    bo.press("Next round")
    ann.press("Seats and devices")
    seat = ann.page.get_by_role("dialog").get_by_role("group", name="Bo")
    expect(seat).to_contain_text("is here")
    goes_away(bo, clock, seat.get_by_text("is away").is_visible)
    ann.click(seat.get_by_role("button", name="Let the computer play"))
    expect(seat).to_contain_text("Give the seat back")


def test_two_who_choose_one_picture_both_get_in_and_leaving_offline_fails_aloud(visit):
    ann, bo, cy = visit(), visit("phone"), visit("phone")
    ann.press("Play together")
    ann.press("Open a table")
    for child in bo, cy:
        child.go(f"join/{room_code(ann)}")
        child.press("Frog")
    for child in bo, cy:
        child.press("Join")
        child.sees("Waiting for the host")
    assert len({seat.picture for seat in ann.match.seats}) == 3

    bo.context.set_offline(True)
    bo.press("Remove Frog")
    bo.sees("Frog still has a seat")
    bo.context.set_offline(False)
    bo.press("Remove Frog")
    bo.sees("Join with a code")
    expect(players(ann)).to_have_count(2)


def test_a_seat_move_whose_answer_is_lost_still_ends_at_the_seat(visit):
    ann, bo = visit(), visit("phone")
    ann.sit_at(match_of("Bo", "Ann"))
    ann.press("Seats and devices")
    ann.click(ann.button("Move to another device").first)
    bo.page.route("**/accept", lambda route: (route.fetch(), route.abort()))
    bo.go(f"join/{room_code(ann)}")
    bo.press("I am Bo")
    bo.next_button("Draw")


def test_the_notice_leaves_a_phones_hand_in_sight_and_a_lent_seat_is_found_as_it_is_now(
    visit, clock
):
    ann, bo = at_two_devices(visit, keeping(match_of("Ann", "Bo"), 22))
    game_id = ann.game_id
    goes_away(ann, clock, bo.page.get_by_text("Ann is away.").is_visible)
    for size in (360, 640), (667, 375):
        bo.resize(size)
        notice, hand = (
            each.bounding_box()
            for each in (bo.page.get_by_role("alert").locator(".."), own_hand(bo))
        )
        assert (
            notice["y"] + notice["height"] <= hand["y"]
            or notice["x"] + notice["width"] <= hand["x"]
        )
    bo.press("Until Ann is back")
    bo.next_button("Draw")
    ann.go(f"game/{game_id}")
    ann.sees("The computer is playing for you.")
    assert wall(ann).get_attribute("aria-label") == wall(bo).get_attribute("aria-label")


def test_a_used_code_leaves_the_screen_and_the_old_device_is_told_why(visit):
    ann, bo = at_two_devices(visit, match_of("Ann", "Bo"))
    new = visit("phone")
    ann.press("Seats and devices")
    ann.press("Move to another device")
    new.go(f"join/{room_code(ann)}")
    new.press("I am Bo")
    expect(ann.page.get_by_role("dialog")).to_be_hidden()
    bo.sees("Your seat has moved to another device")


def test_the_host_removes_a_watcher_and_closes_the_lobby(visit):
    ann, tv = visit(), visit()
    ann.page.evaluate("navigator.share = async (what) => { window.shared = what; }; 0")
    ann.press("Play together")
    ann.press("Open a table")
    tv.go(f"join/{(code := room_code(ann))}")
    ann.press("Send")
    assert ann.page.evaluate("shared.url").endswith(f"/#/join/{code}")
    tv.press("Just watch")
    ann.press("Seats and devices")
    ann.press("Remove Watcher 1")
    tv.sees("The host has stopped this screen from watching")
    ann.press("Close the table to newcomers")
    ann.sees("The table is closed to newcomers")


def test_a_hidden_tab_says_in_its_title_when_it_is_its_turn(visit):
    ann, bo = at_two_devices(visit, match_of("Ann", "Bo"))
    wall(bo).wait_for()
    set_hidden(bo, True)
    ann.press("Draw")
    expect(bo.page).to_have_title("Collecting Dominoes")
    ann.press("Keep")
    expect(bo.page).to_have_title("Your turn! · Collecting Dominoes")
    set_hidden(bo, False)
    expect(bo.page).to_have_title("Collecting Dominoes")
