import json
import re

import pytest
from playwright.sync_api import expect

from collecting_dominoes.learn.journey.lands import STOPS
from collecting_dominoes.messages import say
from tests.support.access import violations
from tests.support.game_screen import own_hand
from tests.support.games import keeping

SKIP = """(line) => {
    for (const each of line.parentNode.getAnimations()) each.currentTime = 0;
    line.click();
    return line.parentNode.getAnimations().length;
}"""


def having_done(child, count, picture="fox"):
    """As if this browser remembered a child with so many stops done, whom its home had lost."""
    child.stored("players")
    stars = {f"journey/{stop}": 2 for stop in list(STOPS)[:count]}
    player = {"name": "", "picture": picture, "stars": stars, "choices": {}}
    players = [{**player, "id": "first", "has_picked": True}]
    child.store("players", json.dumps({"version": 1, "revision": 1, "players": players}))
    child.page.reload()
    expect(child.page.get_by_role("link", name="Journey").get_by_text("/70")).to_have_text(
        f"{count}/70"
    )
    return child


def here(child):
    return child.page.locator("[data-stop][aria-current]")


def test_a_first_stop_is_shown_by_the_hand_and_still_gives_three_stars(visit):
    child = visit("phone")
    child.press("Journey")
    expect(child.page.locator("[data-stop]")).to_have_count(70)
    expect(child.page.locator("a[data-stop], button[data-stop]")).to_have_count(1)
    expect(here(child)).to_be_focused()
    child.page.keyboard.press("Enter")
    expect(child.page.get_by_test_id("guide-hand").locator("svg")).to_be_visible()
    child.solve(child.tiles_shown(".pool"))
    child.press("Done")
    child.do_sums()
    child.press("Go on")
    expect(child.page).to_have_url(re.compile("#/journey/meadow-2$"))
    child.press("Map")
    expect(child.link("Meadow 1, 3 stars")).to_be_visible()
    expect(here(child)).to_have_accessible_name("Meadow 2")


@pytest.mark.only("server")
@pytest.mark.parametrize("stop", ["sky-3", "meadow", "end", "nowhere"])
def test_the_address_of_a_stop_that_cannot_be_played_leads_to_the_map(visit, stop):
    child = visit()
    child.go(f"journey/{stop}")
    expect(here(child)).to_have_accessible_name("Meadow 1")


@pytest.mark.only("server")
def test_the_next_stop_stays_in_view_when_the_phone_is_turned(visit):
    child = having_done(visit("phone"), 42)
    child.press("Journey")
    expect(here(child)).to_have_accessible_name("Desert 3")
    expect(here(child)).to_be_in_viewport(ratio=1)
    child.page.set_viewport_size({"width": 667, "height": 375})
    expect(here(child)).to_be_in_viewport(ratio=1)


@pytest.mark.only("server")
def test_play_deals_against_the_strongest_animal_met_unless_another_is_tapped(visit):
    child = having_done(visit(), 16, "frog")
    expect(child.button("Hedgehog")).to_have_count(0)
    child.press("Play")
    seats = [(seat.picture, seat.bot) for seat in child.match.seats]
    assert seats == [("frog", None), ("duck", "pond-duck")]
    child.press("Home")
    child.press("Mouse")
    child.press("Play")
    assert child.match.seats[1].bot == "meadow-mouse"


@pytest.mark.only("server")
def test_a_land_gains_a_living_thing_with_each_stop_and_carries_into_its_stops(visit):
    child = having_done(visit(), 12)
    scene = child.page.get_by_test_id("landscape")
    child.go("journey/pond-3")
    expect(child.page.locator("main")).to_have_attribute("data-land", "pond")
    expect(scene.get_by_test_id("thing")).to_have_count(4)
    child.solve(child.tiles_shown(".pool"))
    child.press("Done")
    expect(scene.get_by_test_id("thing")).to_have_count(5)
    child.go("journey/meadow-5")
    expect(scene.get_by_test_id("thing")).to_have_count(12)


@pytest.mark.only("server")
def test_the_end_of_a_land_and_of_the_journey_are_scenes_that_a_tap_skips(visit):
    child = having_done(visit(reduced_motion="no-preference"), 70)
    child.go("journey/sky")
    expect(child.page.get_by_role("img", name="20 stars")).to_be_attached()
    child.press("Go on")
    line = child.page.get_by_role("heading", name="You came all the way!")
    expect(line).to_be_attached()
    assert line.evaluate(SKIP) == 0
    expect(child.page.get_by_role("main").locator("[data-animal]")).to_have_count(8)


def play_match(child, grouping=True):
    """Keep every tile, and group them at best or not at all."""
    child.next_button("Draw")
    child.change_match(keeping)
    child.next_button("Done")
    if grouping:
        child.group_at_best()
    else:
        child.press("Done")
        child.click(child.page.get_by_role("dialog").get_by_role("button").last)
    child.next_button("Play again")


def test_a_beaten_animal_brings_a_gift_and_becomes_the_rival(visit):
    child = having_done(visit(), 14)
    child.press("Mouse")
    child.press("Journey")
    child.press("Pond 5: You and Duck")
    child.sees("Quack! Jump in and play!")
    child.press("Play")
    play_match(child)
    expect(child.page.locator("li [data-animal=duck][data-mood=clapping]")).to_be_visible()
    child.press("Go on")
    child.sees("Duck has a gift for you!")
    child.press("Felt from Duck")
    expect(child.page.locator("html")).to_have_attribute("data-felt", "pond")
    child.press("Go on")
    child.page.get_by_role("group", name="Unmatched").wait_for()
    child.press("Home")
    child.page.reload()
    expect(child.button("Duck")).to_have_attribute("aria-pressed", "true")
    child.press("Mouse")
    child.press("Play")
    child.resize("phone")
    expect(own_hand(child)).to_have_css("background-color", "rgb(23, 88, 126)")


@pytest.mark.only("server")
def test_a_lost_match_can_be_played_again_or_passed(visit):
    child = having_done(visit(), 4)
    child.go("journey/meadow-5")
    child.press("Play")
    lost = child.game_id
    play_match(child, grouping=False)
    expect(child.page.locator("li [data-animal=mouse][data-mood=pleased]")).to_be_visible()
    expect(child.link("Go on")).to_have_attribute("href", "#/journey/meadow-6")
    child.press("Play again")
    child.next_button("Draw")
    assert child.game_id != lost
    child.press("Home")
    expect(child.page.get_by_role("link", name="Journey").get_by_text("/70")).to_have_text("4/70")


@pytest.mark.only("server")
def test_a_matchs_stars_go_to_the_child_who_began_it(visit):
    child = having_done(visit(), 4)
    child.press("Journey")
    child.click(here(child))
    child.press("Play")
    match = child.game_id
    child.press("Home")
    child.press(say("setup.add", "en"))
    child.press("Save")
    expect(child.page.get_by_role("link", name="Journey").get_by_text("/70")).to_have_text("0/70")
    child.go(f"game/{match}")
    play_match(child)
    child.press("Home")
    expect(child.page.get_by_role("link", name="Journey").get_by_text("/70")).to_have_text("0/70")
    child.press("Fox")
    expect(child.page.get_by_role("link", name="Journey").get_by_text("/70")).to_have_text("5/70")


@pytest.mark.only("server")
def test_high_contrast_wins_over_a_gift(visit):
    child = having_done(visit(settings={"contrast": True}), 20)
    child.press("Journey")
    child.press("Gifts")
    child.press("Felt from Duck")
    expect(child.button("Felt from Duck")).to_have_attribute("aria-pressed", "true")
    expect(child.page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")


@pytest.mark.only("server")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_on_the_map_or_among_the_gifts(visit, scheme):
    child = having_done(visit("phone", color_scheme=scheme), 23)
    for door, shown in ("Journey", ".stop"), ("Gifts", ".gift"):
        child.press(door)
        child.page.locator(shown).first.wait_for()
        assert violations(child.page) == []


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_the_start_screen_fits_a_small_phone_and_play_never_moves(visit, language):
    child = visit((360, 640), settings={"language": language})
    play = child.button(say("play", language))
    before = play.bounding_box()
    child.click(play)
    child.page.locator("main[data-screen=game] > *").first.wait_for()
    child.go("")
    child.link(say("start.carry_on", language)).wait_for()
    assert play.bounding_box() == before
    for width, height in (360, 640), (667, 375):
        child.page.set_viewport_size({"width": width, "height": height})
        size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert child.page.evaluate(size) == [width, height]
