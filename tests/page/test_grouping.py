from playwright.sync_api import expect

from collecting_dominoes import best_score
from tests.support.game_screen import group, own_hand, players, score_of, tiles_in
from tests.support.games import keeping, match_of, wall_starting
from tests.support.servers import eventually

WALL = wall_starting("5-5 5-3 5-2")


def test_a_tap_on_a_half_sends_the_tile_to_that_lane_and_back(visit):
    child = visit()
    child.sit_at(match_of("Ann", "easy", wall=WALL))
    for tile in "5-5", "5-3", "5-2":
        child.tap_half(tile, 5)
    child.has_total(18)
    child.tap_half("5-3", 3)
    child.has_total(2)
    expect(tiles_in(group(child, "threes"))).to_have_count(1)
    child.tap_half("5-3", 3)
    expect(tiles_in(group(child, "Unmatched"))).to_have_count(1)
    child.press("Undo")
    child.press("Undo")
    child.has_total(18)
    child.press("Start again")
    expect(tiles_in(group(child, "Unmatched"))).to_have_count(3)


def test_on_a_phone_the_hand_opens_a_panel_and_is_found_as_it_was_left(visit):
    child = visit("phone")
    child.sit_at(match_of("Ann", "easy", wall=WALL))
    child.press("Sort")
    child.tap_half("5-5", 5)
    child.tap_half("5-2", 5)
    child.has_total(2)
    child.press("To the table")
    child.next_button("Draw")
    child.page.reload()
    expect(own_hand(child).get_by_role("status").get_by_role("strong")).to_have_text("4")


def test_done_says_every_time_how_many_tiles_could_still_go_in_a_group(visit):
    child = visit()
    match = keeping(match_of("Ann", "easy"))
    child.sit_at(match)
    for _ in range(2):
        child.press("Done")
        child.sees(
            f"Look again at {len(match.round.grouping(0).could_join)} of your unmatched tiles."
        )
        child.press("Look again")
    assert child.match.phase == "grouping"
    child.press("Done")
    child.click(child.page.get_by_role("dialog").get_by_role("button", name="Done"))
    assert eventually(lambda: child.match.sheet)[0][0] == -70


def test_the_board_opens_on_nothing_earned_and_done_turns_gold_at_the_end(visit):
    child = visit()
    child.sit_at(keeping(match_of("Ann", "easy")))
    tally = child.page.get_by_role("status").get_by_role("strong")
    expect(tally).to_have_text(["0"])
    expect(child.button("Done")).not_to_contain_class("gold")
    child.tap_half("0-0", 0)
    child.tap_half("1-0", 0)
    expect(tally).to_have_text(["4", "−60", "−56"])
    child.press("Group for me")
    expect(child.button("Done")).to_contain_class("gold")


def test_show_me_rearranges_the_tiles_but_not_the_score(visit):
    child = visit()
    match = keeping(match_of("Ann", "easy")).group(0, {}, done=True)
    best = best_score(match.round.game.hands[0])
    child.sit_at(match)
    child.press(f"Best possible: {best}. Show me")
    expect(score_of(child, "Ann")).to_have_text(str(best))
    expect(players(child).get_by_role("strong").first).to_have_text("−70")


def test_people_at_one_screen_group_in_turn_behind_the_cover(visit):
    family = visit("tablet")
    family.sit_at(keeping(match_of("Ann", "Bo")))
    for name in "Ann", "Bo":
        family.sees(f"Pass to {name}")
        assert family.tiles_shown() == set()
        family.press(f"I am {name}")
        family.group_at_best()
    family.sees("wins!")
