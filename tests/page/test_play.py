import pytest
from playwright.sync_api import expect

from collecting_dominoes.rules.itemised import written
from tests.support.boxes import overlap
from tests.support.browser import SIZES
from tests.support.game_screen import own_hand, tiles_in, wall
from tests.support.games import after, keeping, largest_hand, match_of
from tests.support.servers import eventually

WATCH_VERSIONS = """() => {
    const parse = JSON.parse;
    JSON.parse = (text) => {
        const value = parse(text);
        if (value?.legal_actions) window.latestVersion = value.version;
        return value;
    };
}"""


def stop_the_clock(child):
    child.page.evaluate(WATCH_VERSIONS)
    child.page.clock.pause_at(child.page.evaluate("Date.now()") / 1000 + 3)


def test_a_tap_anywhere_on_the_wall_draws_the_next_tile(visit):
    child = visit("phone")
    child.sit_at(match_of("Ann", "easy"))
    child.next_button("Draw")
    wall(child).click(position={"x": 10, "y": 200})
    expect(tiles_in(child.page.get_by_test_id("inside-wall"))).to_have_attribute("data-tile", "3-0")


@pytest.mark.parametrize("size", SIZES)
def test_keep_and_discard_never_appear_under_the_finger_that_drew(visit, size):
    child = visit(size)
    child.sit_at(match_of("Ann", "easy"))
    draw = child.button("Draw").bounding_box()
    child.press("Draw")
    middle = child.page.get_by_test_id("inside-wall").bounding_box()
    for name in "Keep", "Discard":
        box = child.button(name).bounding_box()
        assert not overlap(box, draw)
        assert middle["y"] + middle["height"] >= box["y"] + box["height"]


def test_a_discard_is_marked_with_its_owner_and_can_be_taken(visit):
    child = visit()
    child.sit_at(after(match_of("Ann", "easy", first=1), "draw", "discard"))
    expect(child.page.get_by_role("group", name="Discarded by Owl")).to_be_visible()
    child.press("Take three-blank")
    expect(own_hand(child).locator('[data-tile="3-0"]')).to_be_visible()


def test_the_computers_moves_are_shown_one_at_a_time_and_a_tap_hurries_them(visit):
    child = visit()
    child.page.clock.install()
    child.sit_at(after(match_of("Ann", "keeper", "keeper"), "draw"))
    child.next_button("Keep")
    stop_the_clock(child)
    child.press("Keep")
    screen = child.page.get_by_role("main")
    expect(screen.get_by_text("You keep it.", exact=True)).to_be_visible()
    eventually_all_sent(child)
    child.page.clock.run_for(310)
    expect(screen.get_by_text("Owl draws a tile.", exact=True)).to_be_visible()
    child.page.clock.run_for(310)
    prompt = screen.get_by_text("Owl keeps it.", exact=True)
    expect(prompt).to_be_visible()
    prompt.click()
    child.page.clock.run_for(200)
    expect(child.button("Draw")).to_be_visible()


def eventually_all_sent(child):
    """Until the page has received the latest view, which it does not yet show."""
    eventually(lambda: child.match.bot_to_move is None)
    version = child.match.version
    eventually(lambda: child.page.evaluate("window.latestVersion") == version)


def test_the_cover_comes_before_any_hand_also_after_a_reload(visit):
    family = visit("tablet")
    family.sit_at(match_of("Ann", "Bo"))
    family.press("I am Ann")
    family.press("Draw")
    family.page.evaluate(
        """new MutationObserver(() => {
             window.leaked ||= document.querySelector('[data-tile="2-2"]') !== null;
           }).observe(document.body, { subtree: true, childList: true, attributes: true })"""
    )
    family.press("Keep")
    family.sees("Pass to Bo")
    assert family.tiles_shown() == set()
    assert family.page.evaluate("window.leaked") is False
    assert "three-blank" not in family.page.get_by_role("log").text_content()
    family.press("I am Bo")
    family.next_button("Draw")
    assert family.tiles_shown() == {"2-0", "2-1", "2-2"}
    family.page.reload()
    family.sees("Pass to Bo")
    assert family.tiles_shown() == set()


@pytest.mark.only("server")
def test_a_hand_is_hidden_once_its_turn_ends_even_if_the_network_is_slow(visit):
    family = visit("tablet")
    family.sit_at(match_of("Ann", "Bo", "Cy"), elsewhere=[1])
    family.press("I am Ann")
    family.press("Draw")
    family.page.route("**/events", lambda never_answered: None)
    family.press("Keep")
    # Sooner than the page would give up on the silent stream.
    expect(family.page.locator("[data-tile]")).to_have_count(0, timeout=10_000)
    family.page.unroute_all(behavior="ignoreErrors")


def test_with_open_hands_there_is_no_cover(visit):
    family = visit()
    match = match_of("Ann", "Bo", open_hands=True)
    family.sit_at(match)
    family.press("Draw")
    family.press("Discard")
    family.sees("Bo, draw or take a tile!")
    assert family.tiles_shown() == {"3-0", *written(sum(match.round.game.hands, ()))}


@pytest.mark.parametrize("size", SIZES)
def test_play_needs_no_scrolling_with_four_players_or_the_largest_hand(visit, size):
    child = visit(size)
    crowded = keeping(match_of("Ann", "easy", "easy", "easy"), 8)
    largest = largest_hand()
    hand = largest.round.game.hands[0]
    spread = {suit: [tile for tile in hand[::2] if tile.low == suit] for suit in range(7)}
    for match in after(crowded, *["draw", "discard"] * 4), largest.group(0, spread, done=False):
        child.sit_at(match, elsewhere=[1])
        expect(tiles_in(own_hand(child))).to_have_count(len(match.round.game.hands[0]))
        scrolls = "e => e.scrollHeight > innerHeight || e.scrollWidth > innerWidth"
        assert not child.page.locator("html").evaluate(scrolls)
        for target in child.page.locator("#screen :is(button, a)").all():
            box = target.bounding_box()
            assert min(box["width"], box["height"]) >= 44, target.evaluate("e => e.outerHTML")


def test_the_rules_open_over_the_game_and_mark_our_rulings(visit):
    child = visit("phone")
    child.sit_at(match_of("Ann", "easy"))
    child.press("Rules")
    child.sees("these answers are our own")
    child.sees("These tiles score 20 points")
    child.page.keyboard.press("Escape")
    expect(child.button("Rules")).to_be_focused()


def test_back_closes_sort_and_nothing_more(visit):
    child = visit("phone")
    child.sit_at(match_of("Ann", "easy"))
    child.press("Sort")
    child.button("To the table").wait_for()
    child.page.go_back()
    expect(child.button("Draw")).to_be_visible()
