import re
from datetime import datetime
from itertools import product

from playwright.sync_api import expect

from collecting_dominoes import best_score, score_grouping
from collecting_dominoes.bots.easy import biggest_first
from collecting_dominoes.learn.puzzles import puzzles
from collecting_dominoes.rules.itemised import written
from tests.support.games import after, keeping, match_of, wall_starting


def test_a_hint_rises_from_a_nudge_to_the_tile_to_the_move(visit):
    child = visit()
    wall = wall_starting("1-0 2-0 3-0  6-6 6-5 6-4  0-0 6-3 4-0 6-2 6-1")
    table = after(match_of("keeper", "Ann", wall=wall), *["draw", "keep"] * 4, "draw", "discard")
    child.sit_at(table)
    child.press("Hint")
    child.sees("Look at your sixes.")
    expect(child.page.locator("[data-pointed]")).to_have_count(0)
    child.press("Show me the tile")
    child.sees("Your group of sixes can then have 6 tiles")
    expect(child.button("Take six-one")).to_have_attribute("data-pointed", "")
    child.press("Do it for me")
    expect(child.page.get_by_test_id("hands").locator('[data-tile="6-1"]')).to_be_visible()


def test_with_hints_off_there_is_no_hint_button(visit):
    child = visit()
    child.sit_at(match_of("Ann", "easy", hints=False))
    child.next_button("Draw")
    expect(child.button("Hint")).to_be_hidden()


def test_stars_are_won_and_kept_for_each_player(visit):
    child = visit()
    child.go("learn")
    child.page.get_by_role("link", name="Level 1").click()
    child.solve(written(*puzzles(1, 1, 1)))
    child.press("Done")
    expect(child.page.get_by_role("img", name="3 stars")).to_be_visible()
    child.press("Next puzzle")
    child.sees("Level 1, puzzle 2")
    child.sees("Can you make")
    child.press("Done")
    child.sees("of your unmatched tiles")
    expect(child.page.get_by_test_id("guide-taps").locator("svg")).to_be_visible()
    child.solve(written(*puzzles(1, 2, 1)))
    child.press("Done")
    child.press("Learn")
    child.page.reload()
    expect(child.page.get_by_role("link", name="Level 1 5 stars")).to_be_visible()
    child.press("Who is playing?")
    child.click(child.page.get_by_role("dialog").get_by_role("group").get_by_role("button").nth(2))
    child.press("Add a player")
    child.press("Save")
    expect(child.page.get_by_role("link", name="Level 1 0 stars")).to_be_visible()


def test_a_reload_keeps_a_part_solved_puzzle_and_only_that_puzzle(visit):
    child = visit()
    child.go("puzzle/2/1")
    best = child.solve(written(*puzzles(2, 1, 1)))
    child.page.reload()
    child.has_total(best.score)
    child.go("puzzle/2/2")
    child.sees("puzzle 2")
    expect(child.page.get_by_role("group", name="Unmatched").locator("[data-tile]")).to_have_count(
        len(*puzzles(2, 2, 1))
    )


def test_a_puzzle_where_no_tile_can_join_a_group_may_still_score_more(visit):
    child = visit()
    child.go("puzzle/3/1")
    for group in biggest_first(*puzzles(3, 1, 1)).groups:
        for tile in group.tiles:
            child.tap_half(tile, group.suit)
    child.press("Done")
    child.sees("can score even more")


def test_any_answer_with_the_best_score_is_right(visit):
    def has_two_answers(seed):
        (hand,) = puzzles(2, seed, 1)
        return len(best_layouts(hand)) > 1

    seed = next(filter(has_two_answers, range(1, 100)))
    for layout in best_layouts(*puzzles(2, seed, 1))[:2]:
        child = visit()
        child.go(f"puzzle/2/{seed}")
        for tile, suit in layout:
            child.tap_half(tile, suit)
        child.press("Done")
        child.sees("You did it!")


def best_layouts(hand):
    layouts = [list(zip(hand, ends, strict=True)) for ends in product(*map(set, hand))]
    return [
        layout
        for layout in layouts
        if score_grouping(hand, {s: [t for t, at in layout if at == s] for s in range(7)}).score
        == best_score(hand)
    ]


def test_the_puzzle_of_the_day_follows_the_date(visit):
    child = visit()
    child.page.clock.set_fixed_time(datetime(2027, 1, 1, 12))
    child.go("learn")
    child.page.get_by_role("link", name="Puzzle of the day").click()
    child.sees("Can you make")
    assert child.tiles_shown() == set(written(*puzzles(3, 20270101, 1)))


def test_the_review_marks_the_tiles_that_move_and_shows_two_turns(visit):
    child = visit()
    child.sit_at(keeping(match_of("Ann", "keeper")).group(0, {}, done=True))
    child.press("More")
    child.press("Review")
    child.sees(re.compile(r"Move the \d+ marked tiles"))
    expect(child.page.get_by_role("region", name="Turn")).to_have_count(2)


def test_what_version_1_kept_in_the_browser_is_still_read(visit):
    child = visit()
    child.store_sample("browser-1.json")
    child.page.reload()
    child.go("learn")
    expect(child.page.get_by_role("link", name="Stufe 1 5 Sterne")).to_be_visible()
    child.go("setup")
    expect(child.page.get_by_role("textbox").first).to_have_value("Zoë")
