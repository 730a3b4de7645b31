import pytest
from playwright.sync_api import expect

from tests.support.games import ROOT, keeping, match_of
from tests.support.own_bots import entry


@pytest.mark.only("server")
def test_a_users_bot_is_chosen_by_name_and_forgotten_when_it_has_gone(server, visit, monkeypatch):
    monkeypatch.chdir(ROOT)
    server.restart(own_bots=(entry("Spendthrift"),))
    child = visit()
    child.go("setup")
    second = child.page.get_by_role("group", name="Player 2")
    second.get_by_role("combobox").select_option(label="Spendthrift")
    child.press("Play")
    seat = child.match.seats[1]
    assert (seat.name, seat.picture, seat.bot) == ("Spendthrift", "robot", "Spendthrift")

    child.page.goto("about:blank")
    server.restart(own_bots=())
    child.go("setup")
    expect(second.get_by_role("combobox")).to_have_value("easy")
    expect(second.get_by_role("textbox")).to_have_value("")


def test_a_game_is_finished_without_its_bot_and_the_players_are_told(visit):
    child = visit()
    child.sit_at(keeping(match_of("Ann", "mine"), until_wall=2))
    child.play_round()
    child.sees("Another computer stepped in for Robot.")
