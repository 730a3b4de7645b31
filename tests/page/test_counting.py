import re

from playwright.sync_api import expect

from collecting_dominoes.learn.counting.sums import sums_of
from collecting_dominoes.learn.journey import stop
from collecting_dominoes.rules.itemised import written
from tests.support.games import keeping, match_of


def count_real_tiles(visit, step, tiles="5-5 5-3 5-2"):
    child = visit("phone")
    child.press("Settings")
    child.page.get_by_label("counts the points in games").click()
    expect(child.page.get_by_label("counts the points in games")).to_be_checked()
    child.page.get_by_label(step).click()
    expect(child.page.get_by_label(step)).to_be_checked()
    child.go("tiles")
    child.type(tiles)
    child.button("Count my points").wait_for()
    assert "18" not in child.page.get_by_role("main").inner_text()
    child.press("Count my points")
    return child


def test_counting_along_says_each_row_and_then_offers_three_answers(visit):
    child = count_real_tiles(visit, "Count along")
    choices = child.page.get_by_role("group", name="Your answer").get_by_role("button")
    for _ in range(3):
        expect(choices).to_have_count(0)
        child.press("Count the next counters")
    expect(child.page.get_by_role("log").locator("p")).to_contain_text(["6", "12", "18"])
    expect(choices).to_have_count(3)
    child.answer(18)
    child.sees("That is right!")
    child.next_sum()
    child.has_total(18)
    child.press("five-two")
    expect(child.page.get_by_role("img", name="points")).to_have_count(0)


def test_in_the_head_the_counters_come_on_request_and_no_keyboard_opens(visit):
    child = count_real_tiles(visit, "In the head")
    dialog = child.page.get_by_role("dialog")
    child.button("Show the counters").wait_for()
    expect(dialog.locator("i, input")).to_have_count(0)
    child.press("Show the counters")
    expect(dialog.locator("i")).to_have_count(18)
    for key in "1", "9", "Backspace", "8", "Enter":
        child.key(key)
    child.sees("That is right!")


def test_a_wrong_answer_is_counted_along_and_an_answer_that_was_given_is_not_praised(visit):
    child = count_real_tiles(visit, "With counters", "5-5 5-3 5-2 1-1 1-0")
    child.answer(17)
    child.sees("count with me")
    child.answer(18)
    child.sees("You counted it! It is 18.")
    child.next_sum()
    child.answer(5)
    child.answer(5)
    child.sees("That was a hard one. It is 4.")
    assert "That is right" not in child.page.locator("body").text_content()


def test_in_a_game_the_round_is_scored_for_the_others_while_the_child_counts(visit):
    child = visit(settings={"adding": True})
    match = keeping(match_of("Ann", "keeper"))
    child.sit_at(match)
    best = child.solve(written(match.round.game.hands[0]))
    expect(child.page.get_by_role("img", name=re.compile("points"))).to_have_count(0)
    child.press("Done")
    child.page.get_by_test_id("sum").wait_for()
    assert child.match.sheet[0][0] == best.score
    child.do_sums(len(sums_of(best)) - 1)
    child.press("Skip the sums")
    child.button("Play again").wait_for()
    child.page.reload()
    child.button("Play again").wait_for()


def test_the_journey_asks_one_sum_at_a_stop_and_moves_the_child_a_step_up(visit):
    child = visit("phone")
    for number in range(1, 5):
        child.go(f"journey/meadow-{number}")
        child.solve(stop(f"meadow-{number}")["tiles"])
        child.press("Done")
        task = child.page.get_by_role("region", name="Counting")
        expect(task).to_have_attribute("data-stage", "counting" if number < 4 else "answering")
        child.do_sums()
        child.sees("You did it!")
