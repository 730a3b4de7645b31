import re

import pytest
from playwright.sync_api import expect

from collecting_dominoes import best_grouping, parse_tiles
from tests.support.dragging import Fingers
from tests.support.fingers import Finger, middle
from tests.support.game_screen import SUITS, group, tiles_in
from tests.support.games import keeping, table_of, wall_starting
from tests.support.servers import eventually

MATCH = keeping(table_of("Ann", "easy", wall=wall_starting("5-5 5-3 5-2 0-0 1-1 2-2 5-1")))
HAND = MATCH.round.game.hands[0]
BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"


def tile(child, name):
    return child.page.locator(f'[data-tile="{name}"]')


def lanes(child):
    return child.page.get_by_role("group", name=SUITS)


def lies_in(child, name, place):
    expect(group(child, place).locator(f'[data-tile="{name}"]')).to_be_visible()


@pytest.fixture
def child(visit):
    child = visit("phone", has_touch=True)
    child.sit_at(MATCH)
    return child


def test_fourteen_tiles_and_done_are_in_view_and_no_place_ever_moves(child):
    page = child.page
    for width, height in (360, 640), (390, 844), (667, 375), (844, 390), (768, 1024), (1366, 768):
        page.set_viewport_size({"width": width, "height": height})
        if tiles_in(lanes(child)).count():
            child.press("Start again")
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        places = lanes(child).or_(page.get_by_test_id("tile-place"))
        before = places.evaluate_all(BOXES)
        for box in page.get_by_role("main").get_by_role("button").evaluate_all(BOXES):
            assert min(box["width"], box["height"]) >= 44
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
        child.press("Group for me")
        child.has_total(best_grouping(HAND).score)
        assert places.evaluate_all(BOXES) == before
        assert page.evaluate("document.documentElement.scrollHeight") == height


def test_a_lanes_points_stay_above_its_tiles(child):
    child.press("Group for me")
    child.has_total(best_grouping(HAND).score)
    suit = next(each.suit for each in best_grouping(HAND).groups if len(each.tiles) >= 3)
    lane = lanes(child).nth(suit)
    points_and_tiles = lane.get_by_role("img", name="points").or_(tiles_in(lane))
    for width in range(960, 1120, 32):
        child.resize((width, 700))
        child.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        points, first = points_and_tiles.evaluate_all(BOXES)[:2]
        assert points["y"] + points["height"] / 2 < first["top"], width


def test_a_lane_shows_what_each_further_tile_would_make_it_worth(child):
    spots = group(child, "fives").get_by_test_id("lane-place").filter(has_text=re.compile("."))
    expect(spots).to_have_text(["4", "18", "24", "40", "60", "70"])
    for name in "5-5", "5-3", "5-2":
        child.tap_half(name, 5)
    expect(spots).to_have_text(["24", "40", "60", "70"])
    expect(group(child, "fives").get_by_test_id("burst")).to_have_count(1)
    expect(child.page.get_by_role("log")).to_contain_text(
        "five-two is with the fives: 3 tiles. 18 points."
    )


def test_each_end_of_a_tile_that_lies_flat_is_tapped_where_it_is_seen(child):
    child.page.set_viewport_size({"width": 1366, "height": 768})
    child.tap_half("5-3", 5)
    flat = group(child, "fives").locator('[data-tile="5-3"]')
    box = flat.bounding_box()
    assert box["width"] > box["height"]
    flat.click(position={"x": 0.8 * box["width"], "y": 0.2 * box["height"]})
    lies_in(child, "5-3", "threes")


def test_a_tile_is_dragged_to_a_lane_across_to_its_other_and_back_out(child):
    fingers = Fingers(child.page)
    for place in "fives", "threes", "Unmatched":
        fingers.carry(middle(tile(child, "5-3")), middle(group(child, place)))
        expect(lanes(child).and_(child.page.locator("[data-target]"))).to_have_count(2)
        fingers.up()
        lies_in(child, "5-3", place)
    expect(child.page.locator("[data-target]")).to_have_count(0)


def test_a_mouse_that_lets_go_of_a_tile_does_not_also_tap_it(child):
    mouse = child.page.mouse
    for place, ends_in in ("blanks", "Unmatched"), ("fives", "fives"):
        mouse.move(*middle(tile(child, "5-3")))
        mouse.down()
        mouse.move(*middle(group(child, place)), steps=3)
        mouse.up()
        lies_in(child, "5-3", ends_in)


def test_a_cancelled_drag_puts_the_tile_back_and_a_second_finger_does_not_steer(child):
    fingers = Fingers(child.page)
    home, fives = middle(tile(child, "5-3")), middle(group(child, "fives"))
    fingers.carry(home, fives)
    fingers.cancel()
    expect(child.page.locator("[data-lifted]")).to_have_count(0)
    assert middle(tile(child, "5-3")) == home
    fingers.carry(home, fives)
    fingers.down(fives, middle(tile(child, "5-2")))
    fingers.move(fives, middle(group(child, "threes")))
    fingers.up()
    lies_in(child, "5-3", "fives")
    expect(tiles_in(lanes(child))).to_have_count(1)


def test_a_drag_does_not_scroll_a_page_that_could(child):
    child.page.set_viewport_size({"width": 360, "height": 480})
    start = tile(child, "5-5")
    start.scroll_into_view_if_needed()
    scrolled = "function above(it) { return it ? it.scrollTop + above(it.parentElement) : 0; }"
    before, (x, y) = start.evaluate(scrolled), middle(start)
    Fingers(child.page).carry((x, y), (x, y + 100))
    expect(start).to_have_attribute("data-lifted", "")
    assert start.evaluate(scrolled) == before > 0


@pytest.mark.parametrize(("name", "suit"), [("5-3", 3), ("5-1", 1)])
def test_a_tile_that_is_drummed_on_moves_once(visit, name, suit):
    child = visit("phone", has_touch=True)
    child.sit_at(MATCH.group(0, {5: parse_tiles("5-3 5-5 5-2 5-1")}, done=False))
    finger = Finger(child)
    finger.tap(tile(child, name).locator(f'[data-suit="{suit}"]'))
    finger.again(0.2, 0.9, 0.5)
    expect(tiles_in(group(child, "fives"))).to_have_count(3)
    expect(tiles_in(lanes(child).nth(suit))).to_have_count(1)


def test_fourteen_tiles_and_done_take_at_most_thirty_keys(child):
    best = best_grouping(HAND)
    suits = {tile: group.suit for group in best.groups for tile in group.tiles}
    keys = []

    def press(key):
        keys.append(key)
        child.page.keyboard.press(key)

    while not group(child, "Unmatched").locator(":focus").count() and len(keys) < 30:
        press("Tab")
    for each in HAND:
        press(str(suits.get(each, "ArrowRight")))
    while not child.button("Done").and_(child.page.locator(":focus")).count() and len(keys) < 30:
        press("Tab")
    press("Enter")
    assert eventually(lambda: child.match.sheet)[0][0] == best.score
    assert len(HAND) == 14
    assert len(keys) <= 30


def test_a_wrong_digit_is_explained_and_backspace_takes_a_tile_out(child):
    child.button("five-three: with the fives").press("6")
    expect(child.page.get_by_role("log")).to_contain_text("cannot go with the sixes")
    child.page.keyboard.press("3")
    lies_in(child, "5-3", "threes")
    expect(child.button("five-two: with the fives")).to_be_focused()
    child.button("five-three: with the fives").press("Backspace")
    lies_in(child, "5-3", "Unmatched")
