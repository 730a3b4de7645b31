import re

import pytest
from playwright.sync_api import expect

from collecting_dominoes.rules.itemised import written
from tests.support.game_screen import group, tiles_in
from tests.support.games import keeping, match_of


def test_with_hints_off_no_board_offers_to_group_and_the_best_is_praised(visit):
    child = visit()
    child.sit_at(keeping(match_of("Ann", "keeper", hints=False), 2))
    expect(child.button("Undo")).to_be_visible()
    expect(child.button("Group for me")).to_be_hidden()
    child.change_match(keeping)
    child.next_button("Done")
    expect(child.button("Group for me").or_(child.button("Hint"))).to_be_hidden()
    child.solve(written(child.match.round.game.hands[0]))
    child.press("Done")
    child.sees("The best possible!")


@pytest.mark.parametrize("asked", ["Group for me", "Hint"])
def test_help_is_told_in_place_of_praise_even_after_a_reload(visit, asked):
    child = visit()
    match = keeping(match_of("Ann", "keeper"))
    child.sit_at(match)
    child.press(asked)
    if asked == "Hint":
        child.sees("Look at your")
        child.solve(written(match.round.game.hands[0]))
    child.has_total(match.round.best_groupings[0].score)
    child.page.reload()
    child.press("Done")
    child.sees("Played with a little help")
    expect(child.page.get_by_text("The best possible!")).to_be_hidden()


def hold_real_tiles(child):
    child.type("5-5 5-3 5-2")
    expect(tiles_in(group(child, "fives"))).to_have_count(3)
    return 18


def test_real_tiles_keep_their_total_hidden_until_it_has_been_added_up(visit):
    child = visit(settings={"adding": True})
    child.go("tiles")
    score = hold_real_tiles(child)
    total = child.page.get_by_text(re.compile("^Total")).filter(visible=True)
    points = child.page.get_by_role("img", name="points").or_(total)
    expect(points).to_have_count(0)
    assert str(score) not in child.page.get_by_role("main").inner_text()
    child.press("Add it up")
    child.answer(score)
    child.has_total(score)
    child.press("five-two")
    expect(points).to_have_count(0)


def test_from_the_third_wrong_answer_on_the_right_one_is_filled_in(visit):
    child = visit(settings={"adding": True})
    child.go("tiles")
    score = hold_real_tiles(child)
    child.press("Add it up")
    child.answer(1)
    child.answer(2)
    for wrong in 3, 4:
        child.answer(wrong)
        child.sees(f"It is {score}.")
        expect(child.page.get_by_label("Your answer")).to_have_value(str(score))
    child.press("Check")
    child.has_total(score)
