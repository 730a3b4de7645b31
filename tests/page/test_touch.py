"""A resting thumb, a palm, a second child, and a tap that slides."""

import pytest
from playwright.sync_api import expect

from tests.support.dragging import Fingers
from tests.support.fingers import middle
from tests.support.game_screen import group, tiles_in
from tests.support.games import keeping, match_of

pytestmark = pytest.mark.only("server")

EDGE = 3, 500
RESTING = {"thumb": (20, 0), "thumb that creeps": (20, 40), "palm": (160, 0)}


@pytest.fixture
def child(visit):
    return visit("phone", has_touch=True, is_mobile=True)


def rest(child, kind, place=EDGE):
    width, creep = RESTING[kind]
    fingers, (x, y) = Fingers(child.page, [width]), place
    fingers.down(place)
    child.page.wait_for_timeout(350)  # Any sooner, and the next finger would be a pinch.
    for step in range(0, creep + 1, 4):
        fingers.move((x, y - step))
    return fingers, (x, y - creep)


def half(child, number):
    button = tiles_in(group(child, "Unmatched")).nth(number).get_by_role("button").first
    lane = child.page.locator(f'[data-lane="{button.get_attribute("data-suit")}"]')
    return middle(button), middle(lane)


def laid(child):
    return child.page.locator("[data-lane] [data-tile]")


@pytest.mark.parametrize("kind", RESTING)
def test_with_one_hand_resting_the_other_draws_and_keeps(child, kind):
    child.sit_at(match_of("Ann", "Bo"), elsewhere=[1])
    fingers, thumb = rest(child, kind)
    for name in "Draw", "Keep":
        fingers.down(thumb, place := middle(child.button(name)))
        fingers.lift(1, place)
    child.sees("Bo is next")


@pytest.mark.parametrize("kind", RESTING)
def test_with_one_hand_resting_the_other_taps_a_tile_and_drags_one(child, kind):
    child.sit_at(keeping(match_of("Ann", "easy")))
    (tapped, _), (dragged, lane) = half(child, 0), half(child, 5)
    fingers, thumb = rest(child, kind)
    fingers.down(thumb, tapped)
    fingers.lift(1, tapped)
    expect(laid(child)).to_have_count(1)
    fingers.carry(dragged, lane, [thumb])
    fingers.lift(1, lane)
    expect(laid(child)).to_have_count(2)
    assert child.page.evaluate("visualViewport.scale") == 1


@pytest.mark.parametrize("kind", ["thumb", "palm"])
def test_what_rested_on_a_button_does_not_press_it_as_it_leaves(child, kind):
    child.sit_at(match_of("Ann", "Bo"), elsewhere=[1])
    fingers, _ = rest(child, kind, middle(child.button("Draw")))
    child.skip_time(2 if kind == "thumb" else 0)
    fingers.up()
    child.press("Hint")
    child.button("Show me the tile").wait_for()
    assert child.match.round.actions == ()


@pytest.mark.parametrize("slide", [4, 10, 20])
def test_a_tap_that_slides_a_little_counts_once(child, slide):
    child.sit_at(keeping(match_of("Ann", "easy")))
    (x, y), fingers = half(child, 0)[0], Fingers(child.page)
    fingers.carry((x, y), (x + slide, y))
    fingers.up()
    expect(laid(child)).to_have_count(1)
    x, y = middle(child.button("Undo"))
    fingers.carry((x, y), (x, y - slide))
    fingers.up()
    expect(laid(child)).to_have_count(0)


def test_two_children_tap_at_once_and_drag_at_once(child):
    child.sit_at(keeping(match_of("Ann", "easy")))
    (one, _), (other, _), *drags = (half(child, number) for number in (0, 6, 8, 12))
    fingers = Fingers(child.page)
    fingers.down(one)
    fingers.down(one, other)
    fingers.up()
    expect(laid(child)).to_have_count(2)
    starts, ends = zip(*drags, strict=True)
    fingers.down(*starts)
    fingers.move(*ends)
    fingers.up()
    expect(laid(child)).to_have_count(4)


def test_a_long_screen_still_scrolls_and_a_scroll_is_no_tap(child):
    child.resize((390, 400))
    child.go("setup")
    x, y = middle(child.button("Add a player"))
    fingers, before = Fingers(child.page), child.page.evaluate("scrollY")
    fingers.carry((x, y), (x, y - 120))
    fingers.up()
    child.page.wait_for_function("before => scrollY > before", arg=before)
    expect(child.page.get_by_role("group", name="Player 3")).to_be_hidden()
