import pytest
from playwright.sync_api import expect

from collecting_dominoes import best_score
from tests.support.game_screen import figures, players, sheet_row
from tests.support.games import keeping, match_of


@pytest.mark.first_visit
def test_one_tap_starts_a_game_against_the_computer_that_is_rightly_scored(visit):
    child = visit("phone", reduced_motion="no-preference")
    child.press("Play")
    child.play_round()
    match = child.match
    assert match.phase == "finished"
    assert match.totals[0] == best_score(match.round.game.hands[0])
    expect(players(child).get_by_role("strong")).to_have_text(figures(match.totals))

    child.press("Play again")
    child.next_button("Draw")
    assert (child.match.phase, child.match.round.first) == ("play", 1)


@pytest.mark.slow
def test_two_people_and_a_computer_play_at_one_screen(visit):
    family = visit("tablet")
    family.press("Play together")
    family.press("Add a player")
    family.page.get_by_label("Name").nth(0).fill("Ann")
    family.page.get_by_label("Name").nth(1).fill("<b>Bo</b>")
    family.page.get_by_label("Played by").nth(2).select_option("medium")
    family.page.get_by_role("radio", name="<b>Bo</b>").check()
    family.page.get_by_label("How many rounds?").select_option("2")
    family.press("Play")
    family.sees("Pass to <b>Bo</b>")
    family.play_round()
    scores = list(map(best_score, family.match.round.game.hands))
    expect(sheet_row(family)).to_have_text(figures(scores))

    family.press("Next round")
    family.sees("Round 2 of 2")
    assert family.match.round.first == 2


@pytest.mark.stands_for_site
def test_a_game_is_where_it_was_after_a_reload_and_a_restart(visit, home):
    child = visit()
    child.sit_at(match_of("Ann", "easy"))
    child.press("Draw")
    child.next_button("Keep")
    home.host.stop()
    home.host.start()
    child.page.goto(child.url)
    child.press("Carry on")
    child.next_button("Keep")
    assert child.tiles_shown() == {"0-0", "1-0", "1-1", "3-0"}


def test_a_game_is_listed_and_can_be_deleted(visit):
    child = visit()
    child.sit_at(keeping(match_of("Ann", "easy"), 10))
    child.press("Home")
    child.press("My games")
    child.press("Delete: Ann and Owl")
    child.press("Delete")
    child.sees("No games yet")


@pytest.mark.only("server")
def test_without_lan_playing_together_says_how_to_add_devices(visit):
    family = visit()
    family.press("Play together")
    family.sees("serve --lan")
    expect(family.button("Open a table")).to_be_hidden()
