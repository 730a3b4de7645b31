import pytest
from playwright.sync_api import expect

from collecting_dominoes import best_score, parse_tiles
from tests.support.fingers import Finger
from tests.support.games import DATA
from tests.support.scorer import has_rounds, open_sheet, pick, tap_tiles

FAMILY = "Alexander,Alexandra,Grandma,Grandpa\n6-6 6-5,,,\n"
HANDS = [
    "6-6 6-5 6-4 5-5 5-4 5-3 3-3",
    "6-3 6-2 5-2 5-1 4-4 4-3 3-2",
    "6-1 6-0 5-0 4-2 4-1 3-1 3-0",
    "4-0 2-2 2-1 2-0 1-1 1-0 0-0",
]
SCROLLS = "() => document.scrollingElement.scrollHeight > innerHeight"
server = pytest.mark.only("server")


@server
@pytest.mark.parametrize("size", [(360, 640), (667, 375)])
def test_a_round_for_four_takes_27_quick_taps_and_no_scrolling(visit, size):
    parent = visit(size, has_touch=True)
    finger = Finger(parent)
    open_sheet(parent, FAMILY)
    taps = [parent.button("Score round 2")]
    for hand in HANDS[:3]:
        taps += [*(pick(parent, tile) for tile in hand.split()), parent.button("Next")]
    taps += [parent.button("The rest"), parent.button("Save")]
    finger.tap(taps[0])
    for control in taps[1:]:
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert not parent.page.evaluate(SCROLLS)
        finger.tap(control, gap=0.25)
    has_rounds(parent, [4, "", "", ""], [best_score(parse_tiles(hand)) for hand in HANDS])
    assert len(taps) == parent.page.evaluate("clicks") == 27


def test_an_evening_on_the_score_sheet(visit):
    parent = visit("tablet")
    parent.go("sheets")
    parent.press("New score sheet")
    parent.page.get_by_label("Player 1").fill("=1+1")
    parent.page.get_by_label("Player 2").fill("<b>")
    parent.press("Save")
    parent.press("=1+1, round 1")
    tap_tiles(parent, "5-5 5-3 5-2 3-3 3-1 3-0")
    parent.has_total(36)
    parent.press("Next")
    expect(parent.button("five-three: =1+1 has it")).to_be_disabled()
    for key in "Points", "4", "4", "Rub out", "0", "Save":
        parent.press(key)
    parent.sees("<b> is in the lead")

    parent.page.reload()
    parent.press("<b>, round 1: 40 points")
    parent.page.get_by_label("Points scored").fill("-6")
    parent.page.keyboard.press("Enter")
    has_rounds(parent, [36, -6])
    assert b"5-5 5-3 5-2" in parent.download("Export CSV")


@server
def test_the_last_player_takes_the_rest_and_drops_the_dead_tiles(visit):
    parent = visit("phone")
    open_sheet(parent, "Ann,Bo\n6-6 6-5,\n")
    parent.press("Score round 2")
    parent.page.get_by_label("Or type them").fill(" ".join(HANDS[:3]))
    parent.page.keyboard.press("Enter")
    parent.press("The rest")
    tap_tiles(parent, "4-0 1-1 1-0 0-0")
    parent.has_total(18)
    parent.press("Save")
    parent.button("Bo, round 2: 18 points").wait_for()


@server
def test_points_may_be_below_nothing_and_are_never_taken_for_a_tile(visit):
    parent = visit("phone")
    open_sheet(parent, "Ann,Bo\n1,2\n")
    for key in "Score round 2", "6", "Minus", "Next":
        parent.press(key)
    parent.page.keyboard.type("-15")
    parent.has_total(-15)
    parent.page.get_by_label("Points scored").fill("6-4")
    parent.press("Save")
    expect(parent.page.get_by_role("alert")).to_contain_text("6-4")
    parent.page.get_by_label("Points scored").fill("64")
    parent.press("Save")
    has_rounds(parent, [1, 2], [-6, 64])


@server
def test_where_players_group_their_own_no_hand_is_saved_without_its_turn_on_the_board(visit):
    parent = visit("phone")
    open_sheet(parent, "Ann,Bo\n6-6 6-5,\n", scoring="own")
    parent.press("Score round 2")
    tap_tiles(parent, "5-5 5-3 5-2")
    parent.press("Bo")
    tap_tiles(parent, "1-1 1-0")
    for name in "Next", "Group for me":
        parent.press(name)
    parent.has_total(4)
    for name in "Done", "Next", "Done":
        parent.press(name)
    parent.page.get_by_role("dialog").wait_for()
    parent.press("Close")
    parent.tap_half("5-5", 5)
    parent.tap_half("5-3", 5)
    parent.press("Done")
    parent.click(parent.page.get_by_role("dialog").get_by_role("button", name="Done"))
    has_rounds(parent, [4, ""], [2, 4])


@server
def test_a_hand_is_added_up_before_its_points_show_or_are_saved(visit):
    child = visit("phone", settings={"adding": True})
    open_sheet(child, "Ann,Bo\n6-6 6-5,\n")
    child.press("Bo, round 1")
    tap_tiles(child, "5-5 5-3 5-2")
    expect(child.page.get_by_test_id("grouping").locator("[data-tile]")).to_have_count(3)
    assert "18" not in child.page.locator("main").inner_text()
    child.press("Save")
    child.do_sums()
    has_rounds(child, [4, 18])


@server
@pytest.mark.parametrize("scoring", ["best", "own"])
def test_opening_and_saving_changes_nothing_and_an_empty_save_adds_no_round(visit, scoring):
    parent = visit("phone")
    address = open_sheet(parent, "Ann,Bo\n5-5 5-3 5-2 3-3 3-1 3-0 = 28,4\n", scoring)
    before = parent.page.request.get(address).json()
    parent.press("Ann, round 1: 28 points")
    parent.has_total(28)
    for name in "Save", "Score round 2", "Next", "Save":
        parent.press(name)
    has_rounds(parent, [28, 4])
    assert parent.page.request.get(address).json() == before


@server
def test_a_corrected_hand_is_scored_anew_and_the_other_cells_stay(visit):
    parent = visit("phone")
    open_sheet(parent, "Ann,Bo\n5-5 5-3 5-2 3-3 3-1 3-0 = 28,6-6 6-1 = -6\n")
    parent.press("Ann, round 1: 28 points")
    tap_tiles(parent, "5-4")
    parent.press("Save")
    has_rounds(parent, [42, -6])


@server
def test_neither_a_reload_nor_back_loses_what_was_tapped(visit):
    parent = visit("phone")
    open_sheet(parent, "Ann,Bo\n6-6 6-5,\n")
    parent.press("Score round 2")
    tap_tiles(parent, "5-5 5-3 5-2")
    parent.press("Next")
    tap_tiles(parent, "1-1 1-0")
    parent.page.reload()
    parent.has_total(4)
    parent.page.go_back()
    parent.sees("Round 2 is not saved yet")
    for name in "Bo, round 1", "Cancel", "Go back to it", "Save":
        parent.press(name)
    has_rounds(parent, [4, ""], [18, 4])


@server
def test_a_round_that_version_1_kept_is_still_saved(visit):
    parent = visit()
    sheet = open_sheet(parent, "Ann,Bo\n4,18\n").rpartition("/")[2]
    kept = (DATA / "formats" / "browser-round-1.json").read_text(encoding="utf-8")
    key = f"dominoes.sheet.{sheet}"
    store = "([key, text]) => { sessionStorage.clear(); sessionStorage[key] = text; }"
    parent.page.evaluate(store, [key, kept])
    parent.page.reload()
    parent.press("Save")
    has_rounds(parent, [4, 18], [18, -6])
