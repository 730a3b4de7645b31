import pytest
from playwright.sync_api import expect

from collecting_dominoes.match import read_record
from tests.support.game_screen import own_hand
from tests.support.games import DATA, keeping


def begin_lesson(child):
    child.go("learn")
    child.press("Learn to play")
    child.sees("These are your tiles")


@pytest.mark.parametrize("size", ["phone", "laptop"])
@pytest.mark.slow
def test_a_child_finishes_the_lesson_by_tapping_only_what_is_pointed_at(visit, size):
    child = visit(size)
    begin_lesson(child)
    pointed = child.page.locator("[data-pointed]:not([aria-disabled])")
    while True:
        child.page.keyboard.press("Shift")
        pointed.or_(child.button("Play again")).wait_for()
        if child.button("Play again").count():
            break
        tapped = pointed.element_handle()
        child.click(tapped)
        child.page.wait_for_function(
            "it => !it.isConnected || !it.matches('[data-pointed]')", arg=tapped
        )
    child.sees("You win!")
    child.sees("Played with a little help")


def test_tapping_the_hand_again_and_again_stays_in_the_lesson(visit):
    child = visit("phone")
    begin_lesson(child)
    for _ in range(3):
        child.click(own_hand(child))
    child.sees("Tap Draw")


def test_the_lesson_can_be_skipped(visit):
    child = visit()
    begin_lesson(child)
    child.press("Skip")
    expect(child.button("Play")).to_be_visible()


def test_a_lesson_that_the_first_release_stored_half_way_goes_on(visit):
    child = visit()
    child.sit_at(
        read_record((DATA / "formats" / "lesson-1.json").read_bytes().decode()), is_lesson=True
    )
    child.sees("Lesson")
    expect(child.button("Discard")).to_be_visible()
    child.press("Keep")
    child.change_match(keeping)
    child.next_button("Next")
    child.group_at_best()
    child.sees("Played with a little help")
