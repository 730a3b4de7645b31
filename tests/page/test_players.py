import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from collecting_dominoes.learn.puzzles import puzzles
from collecting_dominoes.rules.itemised import written
from tests.support.games import DATA
from tests.support.homes import second_tab


def has_stars(visitor, name):
    expect(visitor.page.get_by_role("link", name=name)).to_be_visible()


def with_two_players(visitor):
    """Frog picks first. Fox is added, and is the one playing."""
    visitor.go("learn")
    for name in "Who is playing?", "Frog", "Add a player", "Save":
        visitor.press(name)
    visitor.button("Change Fox").wait_for()
    return visitor


def test_each_tab_gives_stars_to_its_own_child(visit):
    one = with_two_players(visit())
    one.go("puzzle/1/1")
    other = second_tab(one, "learn")
    other.press("Frog")
    one.page.reload()
    one.solve(written(*puzzles(1, 1, 1)))
    one.press("Done")
    one.sees("You did it!")
    has_stars(other, "Level 1 0 stars")
    other.press("Fox")
    has_stars(other, "Level 1 3 stars")


@pytest.mark.only("server")
def test_two_tabs_do_not_undo_each_others_settings(visit):
    one = visit()
    other = second_tab(one, "")
    for tab, setting in (one, "High contrast"), (other, "Numerals"):
        tab.press("Settings")
        tab.page.get_by_label(setting).check()
    expect(one.page.get_by_label("Numerals")).to_be_checked()
    kept = json.loads(one.stored("settings"))
    assert (kept["contrast"], kept["ends"]) == (True, "numerals")


@pytest.mark.only("server")
def test_the_players_take_the_seats_of_a_new_table(visit):
    family = with_two_players(visit())
    family.go("setup")
    family.press("Play")
    assert [seat.picture for seat in family.match.seats] == ["fox", "frog"]


@pytest.mark.only("server")
def test_help_is_not_forgotten_by_a_reload_or_another_puzzle(visit):
    child = visit()
    child.go("puzzle/1/1")
    for name in "Hint", "Show me the tile", "Do it for me":
        child.press(name)
    child.go("puzzle/1/2")
    child.sees("puzzle 2")
    child.page.reload()
    child.sees("Can you make")
    child.go("puzzle/1/1")
    child.solve(written(*puzzles(1, 1, 1)))
    child.press("Done")
    expect(child.page.get_by_role("img", name="1 star", exact=True)).to_be_visible()


@pytest.mark.only("server")
def test_the_daily_puzzle_counts_in_no_level_and_changes_overnight(visit):
    child = visit()
    child.page.clock.set_fixed_time(datetime(2027, 1, 1, 23, 59))
    child.go("puzzle/3/20270101")
    child.solve(written(*puzzles(3, 20270101, 1)))
    child.press("Done")
    child.press("Learn")
    has_stars(child, "Puzzle of the day 3 stars")
    has_stars(child, "Level 3 0 stars")
    child.page.clock.set_fixed_time(datetime(2027, 1, 2, 7))
    daily = child.page.get_by_role("link", name="Puzzle of the day 0 stars")
    expect(daily).to_have_attribute("href", "#/puzzle/2/20270102")


def test_the_stars_that_a_browser_held_are_brought_over_once(visit):
    child = visit()
    progress = json.loads((DATA / "formats" / "browser-1.json").read_bytes())["dominoes.progress"]
    child.store("progress", json.dumps(progress))
    child.go("learn")
    child.page.reload()
    has_stars(child, "Level 1 5 stars")
    child.go("backup")
    assert b'"1/2":2' in child.download("Save a backup")
    child.go("learn")
    for name in "Change Zoë", "Delete", "Delete":
        child.press(name)
    child.button("Who is playing?").wait_for()
    child.page.reload()
    has_stars(child, "Level 1 0 stars")
