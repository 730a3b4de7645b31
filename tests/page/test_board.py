import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from collecting_dominoes import best_grouping, parse_tiles
from tests.support.dragging import Fingers
from tests.support.fingers import Finger, middle
from tests.support.game_screen import SUITS, group, tiles_in
from tests.support.games import keeping, match_of, wall_starting
from tests.support.servers import eventually

MATCH = keeping(match_of("Ann", "easy", wall=wall_starting("5-5 5-3 5-2 0-0 1-1 2-2 5-1")))
HAND = MATCH.round.game.hands[0]
ALL_FIVES = "5-5 5-4 5-3 0-0 1-1 2-2 5-2 3-3 5-1 4-4 5-0 6-6 6-5"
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


def numbers_shown(child):
    return re.findall(r"[+−]?\d+", child.page.get_by_role("main").inner_text())


def test_numbers_are_few_and_a_lifted_tile_shows_what_it_would_add(child):
    expect(tiles_in(group(child, "Unmatched"))).to_have_count(14)
    assert numbers_shown(child) == ["4", "18", "24", "40", "60", "70", "0"]
    for name in "5-5", "5-2":
        child.tap_half(name, 5)
    expect(group(child, "fives")).to_have_text("4", use_inner_text=True)
    Fingers(child.page).carry(middle(tile(child, "5-3")), middle(group(child, "fives")))
    expect(group(child, "fives").get_by_text("+14")).to_be_visible()
    assert [each for each in numbers_shown(child) if each[0] == "+"] == ["+0", "+14"]


def test_groups_of_three_five_and_seven_are_cheered_and_every_tile_stays_whole(visit):
    child = visit((360, 640))
    child.sit_at(keeping(match_of("Ann", "easy", wall=wall_starting(ALL_FIVES))))
    fives = group(child, "fives")
    for count, name in enumerate(["5-5", "5-4", "5-3", "5-2", "5-1", "5-0", "6-5"], 1):
        child.tap_half(name, 5)
        expect(tiles_in(fives)).to_have_count(count)
        expect(fives.get_by_test_id("burst")).to_have_count(int(count in (3, 5, 7)))
        expect(tiles_in(fives).last.get_by_role("button").first).to_have_attribute("data-suit", "5")
        boxes = tiles_in(fives).evaluate_all(BOXES)
        for one, other in pairwise(boxes):
            assert one["bottom"] <= other["top"] or abs(one["left"] - other["left"]) > one["width"]
        assert boxes[-1]["bottom"] <= fives.evaluate_all(BOXES)[0]["bottom"]
    expect(child.page.get_by_role("log")).to_contain_text(
        "That group has 7 tiles. It scores 70 points."
    )


def test_on_the_narrowest_phone_a_lane_and_its_tiles_are_44_pixels_wide(child):
    child.tap_half("5-3", 5)
    child.resize((320, 568))
    targets = lanes(child).or_(lanes(child).get_by_role("button"))
    eventually(lambda: all(44 <= box["width"] < 46 for box in targets.evaluate_all(BOXES)))
    assert child.page.evaluate("document.documentElement.scrollWidth") == 320


def test_each_end_of_a_tile_in_a_lane_is_tapped_where_it_is_seen(child):
    for down, ends_in in (0.8, "threes"), (0.2, "Unmatched"):
        child.tap_half("5-3", 5)
        box = tile(child, "5-3").bounding_box()
        child.skip_time()
        child.page.mouse.click(box["x"] + 5, box["y"] + down * box["height"])
        lies_in(child, "5-3", ends_in)


def test_a_tile_in_a_crowded_lane_goes_across_wherever_it_is_tapped(visit):
    child = visit("phone", has_touch=True)
    child.resize((667, 375))
    child.sit_at(MATCH.group(0, {5: parse_tiles("5-3 5-5 5-2 5-1")}, done=False))
    tile(child, "5-3").wait_for()
    box = tile(child, "5-3").bounding_box()
    child.skip_time()
    child.page.mouse.click(box["x"] + 5, box["y"] + 0.3 * box["height"])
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


def test_a_cancelled_drag_puts_the_tile_back_and_each_finger_has_its_own_tile(child):
    fingers = Fingers(child.page)
    home, fives = middle(tile(child, "5-3")), middle(group(child, "fives"))
    fingers.carry(home, fives)
    fingers.cancel()
    expect(child.page.locator("[data-lifted]")).to_have_count(0)
    assert middle(tile(child, "5-3")) == home
    fingers.carry(home, fives)
    fingers.down(fives, middle(tile(child, "5-2")))
    fingers.move(fives, middle(group(child, "twos")))
    fingers.up()
    lies_in(child, "5-3", "fives")
    lies_in(child, "5-2", "twos")


def test_a_drag_does_not_scroll_a_page_that_could(child):
    child.page.set_viewport_size({"width": 360, "height": 400})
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
