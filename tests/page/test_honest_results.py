import pytest
from playwright.sync_api import expect

from collecting_dominoes.rules.itemised import written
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
