import re

import pytest
from playwright.sync_api import expect

from tests.support.games import DATA, match_of, scored


def test_real_tiles_show_their_best_as_they_are_tapped_and_the_board_is_one_tap_away(visit):
    parent = visit((360, 640))
    parent.press("Score real tiles")
    for tile in "double five", "five-three", "five-two":
        parent.press(tile)
    parent.has_total(18)
    expect(parent.page.get_by_role("group", name="fives")).to_be_in_viewport(ratio=1)
    parent.press("Group them")
    parent.tap_half("5-5", 5)
    parent.tap_half("5-3", 5)
    parent.has_total(2)
    parent.page.reload()
    parent.has_total(2)
    parent.page.go_back()
    parent.has_total(18)
    parent.page.get_by_label("Own grouping").check()
    parent.has_total(2)


@pytest.mark.only("server")
def test_typing_and_tapping_are_one_hand(visit):
    parent = visit("phone")
    parent.go("tiles")
    typed = parent.page.get_by_label("Or type them")
    typed.fill("55 53 banana")
    parent.press("three-blank")
    parent.sees("banana is not a tile")
    expect(typed).to_have_value("55 53 banana")
    typed.fill("55 53 52, double three, 3|1")
    expect(parent.button("double three")).to_have_attribute("aria-pressed", "true")
    parent.press("three-blank")
    expect(typed).to_have_value(re.compile("5-5.* 3-0$"))
    parent.press("Group them")
    parent.press("Group for me")
    expect(parent.page.locator("[data-lane] [data-tile]")).to_have_count(6)
    parent.has_total(36)


@pytest.mark.only("server")
def test_hands_that_version_1_remembered_are_still_read(visit):
    parent = visit()
    parent.store_sample("browser-hands-1.json")
    parent.go("tiles")
    parent.has_total(16)
    parent.go("puzzle/1/1")
    expect(parent.page.locator("[data-lane] [data-tile]")).to_have_count(1)


def test_remembered_tiles_that_make_no_sense_are_dropped(visit):
    parent = visit()
    kept = '{"tiles": ["5-5", "5-3", "9-9"], "laid": {"5": ["5-5", "5-3", "5-1"], "2": 7}}'
    parent.store("real-tiles", kept)
    parent.go("tiles")
    parent.has_total(4)


def test_a_finished_game_is_downloaded_imported_and_replayed(visit):
    child = visit()
    child.sit_at(scored(match_of("Ann", "easy")))
    child.press("More")
    assert b'"wall": "0-0 1-0 1-1' in child.download("Download the game")
    child.go("games")
    child.upload("Import a game", "game.json", (DATA / "formats" / "record-1.json").read_bytes())
    child.press("More")
    child.press("Replay")
    child.page.get_by_label("Round", exact=True).select_option("1")
    child.sees("The tiles are dealt")
    expect(child.page.get_by_role("group").locator('[data-tile="4-3"]')).to_be_visible()
    child.press("Next move")
    expect(child.page.get_by_test_id("drawn")).to_have_attribute("data-tile", "0-0")
    child.page.get_by_role("slider").press("End")
    child.sees("78")
