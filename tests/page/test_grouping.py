from playwright.sync_api import expect

from collecting_dominoes import best_score
from tests.support.games import keeping, table_of, wall_starting
from tests.support.servers import eventually

WALL = wall_starting("5-5 5-3 5-2")


def tray(visitor, name):
    return visitor.page.get_by_role("group", name=name, exact=True)


def test_a_tap_on_a_half_sends_the_tile_to_that_tray_and_back(visit):
    child = visit()
    child.sit_at(table_of("Ann", "easy", wall=WALL))
    for tile in "5-5", "5-3", "5-2":
        child.tap_half(tile, 5)
    child.has_total(18)
    child.tap_half("5-3", 3)
    child.has_total(2)
    expect(tray(child, "threes").locator("[data-tile]")).to_have_count(1)
    child.tap_half("5-3", 3)
    expect(tray(child, "Unmatched").locator("[data-tile]")).to_have_count(1)
    child.press("Undo")
    child.press("Undo")
    child.has_total(18)
    child.press("Start again")
    expect(tray(child, "Unmatched").locator("[data-tile]")).to_have_count(3)


def test_on_a_phone_the_hand_opens_a_panel_and_is_found_as_it_was_left(visit):
    child = visit("phone")
    child.sit_at(table_of("Ann", "easy", wall=WALL))
    child.press("Sort")
    child.tap_half("5-5", 5)
    child.tap_half("5-2", 5)
    child.has_total(2)
    child.press("To the table")
    child.next_button("Draw")
    child.page.reload()
    child.has_total(2)


def test_done_asks_once_if_unmatched_tiles_could_still_make_a_group(visit):
    child = visit()
    child.sit_at(keeping(table_of("Ann", "easy")))
    child.has_total(-70)
    child.press("Done")
    child.press("Look again")
    assert child.table.phase == "grouping"
    child.press("Done")
    assert eventually(lambda: child.table.sheet)[0][0] == -70


def test_show_me_rearranges_the_tiles_but_not_the_score(visit):
    child = visit()
    table = keeping(table_of("Ann", "easy")).group(0, {}, done=True)
    best = best_score(table.round.game.hands[0])
    child.sit_at(table)
    child.press(f"Best possible: {best}. Show me")
    expect(tray(child, "Ann").locator(".sum")).to_have_text(str(best))
    expect(child.page.locator(".sheet tfoot td").first).to_have_text("−70")


def test_people_at_one_screen_group_in_turn_behind_the_cover(visit):
    family = visit("tablet")
    family.sit_at(keeping(table_of("Ann", "Bo")))
    for name in "Ann", "Bo":
        family.sees(f"Pass to {name}")
        assert family.tiles_shown() == set()
        family.press(f"I am {name}")
        family.group_at_best()
    family.sees("wins!")
