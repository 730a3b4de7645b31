import pytest
from playwright.sync_api import expect

from tests.support.scorer import has_rounds, open_sheet


@pytest.mark.only("server")
def test_two_rounds_deleted_running_both_come_back(visit):
    parent = visit("phone")
    open_sheet(parent, "Ann,Bo\n4,18\n24,40\n60,-6\n")
    for points in 24, 60:
        parent.press(f"Ann, round 2: {points} points")
        parent.press("Delete round 2")
        parent.button("Undo").wait_for()
    parent.page.reload()
    parent.press("Undo")
    has_rounds(parent, [4, 18], [60, -6])
    parent.press("Undo")
    has_rounds(parent, [4, 18], [24, 40], [60, -6])
    expect(parent.button("Undo")).to_be_hidden()


@pytest.mark.only("server")
def test_a_score_whose_tiles_were_all_put_back_comes_back(visit):
    parent = visit("phone")
    open_sheet(parent, "Ann,Bo\n5-5 5-3 5-2,4\n")
    for name in "Ann, round 1: 18 points", "Put all the tiles back", "Save":
        parent.press(name)
    has_rounds(parent, ["", 4])
    parent.press("Undo")
    has_rounds(parent, [18, 4])


def test_a_deleted_players_game_is_not_offered_to_the_next_and_both_come_back(visit):
    child = visit("phone")
    for name in "Who is playing?", "Fox":
        child.press(name)
    child.button("Change Fox").wait_for()
    for name in "Play", "Draw", "Home":
        child.press(name)
    child.link("Carry on").wait_for()
    for name in "Change Fox", "Delete", "Delete":
        child.press(name)
    child.button("Who is playing?").wait_for()
    expect(child.link("Carry on")).to_be_hidden()
    child.page.reload()
    for name in "Settings", "Recently deleted", "Put back: Player · Fox":
        child.press(name)
    child.sees("Back again")
    for name in "Home", "Carry on":
        child.press(name)
    expect(child.button("Keep")).to_be_visible()
