from itertools import chain
from random import Random

import pytest
from playwright.sync_api import expect

from collecting_dominoes.rules.tiles import shuffled_tiles
from tests.support.game_screen import group, players, set_hidden, tiles_in
from tests.support.games import after, keeping, match_of, wall_starting

pytestmark = pytest.mark.only("server")

MOODS = "all => all.map((each) => each.dataset.mood)"
RUNNING = """() => document.getAnimations().filter((each) =>
    each.playState === "running" && each.effect.getTiming().iterations === Infinity).length"""
MOVES = ["draw", "discard", "take 6-6", "draw", "keep", "draw", "discard", "draw", "keep"]


def moods_through(watcher, wall):
    """Cy sees three hands of which only one is hers, and the same two discards."""
    seen = []
    for count in range(len(MOVES) + 1):
        match = after(match_of("Ann", "Bo", "Cy", wall=wall), *MOVES[:count])
        watcher.sit_at(match, elsewhere=[0, 1])
        expect(players(watcher)).to_have_count(3)
        watcher.skip_time(60)
        to_move = players(watcher).nth(match.round.game.to_move)
        expect(to_move).to_have_attribute("aria-current", "true")
        watcher.skip_time(60)
        seen.append(players(watcher).locator("[data-mood]").evaluate_all(MOODS)[:2])
    return seen


@pytest.mark.slow
def test_no_reaction_depends_on_a_hidden_tile(visit):
    suited = wall_starting("6-5 6-4 5-5 6-3 6-2 6-1 0-0 1-0 1-1 6-6 2-2 5-4")
    unsuited = wall_starting("2-0 3-1 3-2 2-1 3-0 3-3 0-0 1-0 1-1 6-6 2-2 5-4")
    watcher = visit()
    moods = moods_through(watcher, suited)
    assert moods == moods_through(watcher, unsuited)
    assert {"thinking", "reaching", "eyeing", "surprised", "pleased"} <= set(chain(*moods))


@pytest.mark.slow
def test_the_rival_groups_its_hand_in_the_childs_sight(visit):
    child = visit("phone", reduced_motion="no-preference", settings={"pace": "slow"})
    child.sit_at(keeping(match_of("Ann", "meadow-mouse", wall=shuffled_tiles(Random(5)))))
    child.group_at_best()
    mouse = group(child, "Mouse")
    expect(tiles_in(mouse.get_by_test_id("loose")).first).to_be_in_viewport()
    expect(mouse.get_by_test_id("loose")).to_have_count(0)
    expect(tiles_in(mouse.get_by_role("group"))).to_have_count(14)
    expect(mouse.get_by_text("Squeak! Well played!")).to_be_visible()


def test_animals_breathe_only_in_a_tab_that_is_seen(visit):
    child = visit(reduced_motion="no-preference")
    child.button("Mouse").wait_for()
    assert child.page.evaluate(RUNNING) > 0
    set_hidden(child, True)
    assert child.page.evaluate(RUNNING) == 0
