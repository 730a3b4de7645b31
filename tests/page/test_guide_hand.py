import pytest
from playwright.sync_api import expect

from tests.support.games import keeping, match_of
from tests.support.servers import eventually

UNDER_THE_FINGERTIP = """() => {
  const { x, y } = document.querySelector("[data-testid^=guide-]")?.getBoundingClientRect() ?? {};
  const under = x && document.elementFromPoint(x, y).closest("[data-tile], button:not(.half)");
  return under && !under.ariaDisabled && (under.dataset.tile ?? under.textContent);
}"""

ENDS_OF_THE_MOVE = """() => [".gesture", ".gesture .ghost"].map((part) =>
  (document.querySelector(part) ?? document.querySelector("[data-testid^=guide-]"))
    .getBoundingClientRect()
)"""


def hand_of(child):
    return child.page.get_by_test_id("guide-hand").locator("svg")


def shown(child):
    return child.page.evaluate(UNDER_THE_FINGERTIP)


def copy_the_hand(child):
    """Tap where it taps, or drag its tile to where the ghost lies."""
    start, end = child.page.evaluate(ENDS_OF_THE_MOVE)
    child.page.mouse.move(start["x"], start["y"])
    child.page.mouse.down()
    child.page.mouse.move(end["x"], end["y"], steps=4)
    child.page.mouse.up()
    child.page.mouse.move(0, 0)


def test_the_hand_shows_the_first_draw_and_keep_and_no_later_one(visit):
    child = visit("phone")
    child.sit_at(match_of("Ann", "keeper"))
    for word in "Draw", "Keep":
        eventually(lambda word=word: shown(child) == word)
        copy_the_hand(child)
    child.next_button("Draw")
    expect(hand_of(child)).to_be_hidden()


def test_the_hand_shows_one_small_group_then_done_and_leaves_for_good(visit):
    child = visit("phone")
    table = keeping(match_of("Ann", "keeper"))
    child.sit_at(table)
    for laid in 1, 2, 3:
        expect(hand_of(child)).to_be_visible()
        copy_the_hand(child)
        expect(child.page.locator("[data-lane] [data-tile]")).to_have_count(laid)
    expect(hand_of(child)).to_be_hidden()
    child.press("Start again")
    child.solve(map(str, table.round.game.hands[0]))
    eventually(lambda: shown(child) == "Done")
    copy_the_hand(child)
    child.sees("The best possible!")
    eventually(lambda: "taught" in child.stored("players"))
    child.page.reload()
    child.sit_at(match_of("Ann", "keeper"))
    child.next_button("Draw")
    expect(hand_of(child)).to_be_hidden()


def test_the_hand_makes_way_for_a_hint(visit):
    child = visit()
    child.sit_at(match_of("Ann", "keeper"))
    expect(hand_of(child)).to_be_visible()
    child.press("Hint")
    child.next_button("Show me the tile")
    expect(hand_of(child)).to_be_hidden()


def test_a_watcher_is_shown_no_hand(visit):
    child = visit()
    child.sit_at(match_of("Ann", "keeper"))
    expect(hand_of(child)).to_be_visible()
    child.go(f"game/{child.game_id}/watch")
    expect(child.page.get_by_role("img", name="The wall")).to_be_visible()
    expect(hand_of(child)).to_be_hidden()


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_the_hand_moves_unless_motion_is_reduced(visit, motion, moves):
    child = visit(reduced_motion=motion)
    child.sit_at(match_of("Ann", "keeper"))
    count = "() => document.querySelector('[data-testid=guide-hand]')?.getAnimations()"
    assert bool(child.page.wait_for_function(count).evaluate("all => all.length")) == moves
