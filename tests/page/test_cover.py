"""No tapping lifts the cover. A slide does, and so does a keyboard or a screen reader."""

import pytest
from playwright.sync_api import expect

from tests.support.dragging import Fingers
from tests.support.fingers import Finger, middle
from tests.support.game_screen import tiles_in_hands
from tests.support.games import after, match_of

pytestmark = pytest.mark.only("server")


def is_covered(child, name="Ann"):
    child.skip_time()
    expect(child.button(f"I am {name}")).to_be_visible()
    return child.tiles_shown() == set()


@pytest.fixture
def child(visit):
    visitor = visit("phone", has_touch=True)
    visitor.finger = Finger(visitor)
    visitor.sit_at(after(match_of("Ann", "Bo", "easy"), "draw"))
    return visitor


@pytest.mark.parametrize("gap", [0.3, 1.25, 5])
def test_no_drumming_lifts_it(child, gap):
    child.finger.tap(child.button("I am Ann"))
    for _ in range(7):
        child.finger.again(gap, gap, gap)
    assert is_covered(child)


@pytest.mark.parametrize(("distance", "lifts"), [(40, False), (-120, False), (130, True)])
def test_a_slide_lifts_it(child, distance, lifts):
    expect(child.page.get_by_test_id("guide-drags")).to_be_attached()
    (x, y), fingers = middle(child.button("I am Ann")), Fingers(child.page)
    fingers.carry((x, y), (x + distance, y + 15))
    fingers.up()
    if lifts:
        expect(tiles_in_hands(child)).to_have_count(3)
    else:
        assert is_covered(child)


def test_enter_lifts_it_only_once_the_focus_has_been_moved_to_it(child):
    for _ in range(3):
        child.key("Enter")
    assert is_covered(child)
    for key in "Tab", "Enter":
        child.key(key)
    expect(tiles_in_hands(child)).to_have_count(3)


def test_a_screen_readers_click_lifts_it(child):
    child.button("I am Ann").evaluate("button => button.click()")
    expect(tiles_in_hands(child)).to_have_count(3)


def test_a_mouse_that_goes_on_clicking_in_one_place_does_not_lift_the_next(child):
    x, y = middle(child.button("I am Ann"))
    child.page.mouse.click(x, y)
    expect(tiles_in_hands(child)).to_have_count(3)
    child.change_match(lambda match: after(match, "keep"))
    for _ in range(3):
        assert is_covered(child, "Bo")
        child.page.mouse.click(x, y)
    assert is_covered(child, "Bo")
