import pytest
from playwright.sync_api import expect

from tests.support.scorer import has_rounds, open_sheet

pytestmark = pytest.mark.only("server")

THREE_ROUNDS = "Ann,Bo\n4,18\n24,40\n60,-6\n"
COMES_INTO_VIEW = "document.dispatchEvent(new Event('visibilitychange'))"
COUNT_PRINTED_ROWS = """() => {
    window.print = () => { window.rows = document.querySelectorAll("tbody tr").length; };
}"""
IS_WHOLE = """(all) => all.map((each) =>
    each.scrollHeight <= each.clientHeight && each.scrollWidth <= each.clientWidth)"""
ENDINGS_SEEN = """(names) => names.map((name) => {
    const { right } = name.lastChild.getBoundingClientRect();
    const fits = right <= name.parentElement.getBoundingClientRect().right;
    return fits && name.firstChild.offsetWidth > 30 && name.lastChild.textContent;
})"""


def test_a_new_sheet_begins_with_the_last_players_and_a_latecomer_joins(visit):
    parent = visit("phone")
    open_sheet(parent, "Ann,Bo,Cy\n4,18,24\n")
    for name in "Score sheets", "New score sheet", "Bo":
        parent.press(name)
    parent.page.get_by_label("Own grouping").check()
    parent.press("Save")
    heads = parent.page.get_by_role("columnheader").locator("[title]")
    expect(heads).to_have_text(["Ann", "Cy"])
    expect(parent.page.get_by_label("Own grouping")).to_be_checked()
    for name in "Add a player", "Bo", "Save":
        parent.press(name)
    expect(heads).to_have_text(["Ann", "Cy", "Bo"])


def test_names_that_begin_alike_are_told_apart_on_a_phone(visit):
    parent = visit((360, 640))
    open_sheet(parent, "Alexander,Alexandra,Grandma,Grandpa\n4,18,24,40\n")
    names = parent.page.get_by_role("columnheader").locator("[title]")
    expect(names).to_have_count(4)
    assert set(names.locator("> *").evaluate_all(IS_WHOLE)) == {True}
    endings = ["er", "ra", "ma", "pa"]
    parent.press("Score round 2")
    assert (
        parent.page.get_by_role("group", name="Players")
        .locator("[title]")
        .evaluate_all(ENDINGS_SEEN)
        == endings
    )


def test_deleting_a_round_can_be_undone(visit):
    parent = visit("phone")
    address = open_sheet(parent, "Ann,Bo\n5-5 5-3 5-2 = 2,\n24,40\n")
    before = parent.page.request.get(address).json()["rounds"]
    parent.press("Bo, round 1")
    parent.press("Delete round 1")
    has_rounds(parent, [24, 40])
    parent.page.reload()
    parent.press("Undo")
    has_rounds(parent, [2, ""], [24, 40])
    assert parent.page.request.get(address).json()["rounds"] == before


def test_a_round_that_was_left_half_entered_waits_until_it_is_thrown_away(visit):
    parent = visit("phone")
    open_sheet(parent, THREE_ROUNDS)
    for name in "Score round 4", "7":
        parent.press(name)
    parent.page.go_back()
    parent.sees("Ann\N{NO-BREAK SPACE}7")
    parent.press("Throw it away")
    expect(parent.button("Score round 4")).to_be_visible()
    has_rounds(parent, [4, 18], [24, 40], [60, -6])


@pytest.mark.parametrize("has_caught_up", [False, True])
def test_a_round_that_two_tabs_delete_is_the_only_one_to_go(visit, has_caught_up):
    parent = visit()
    address = open_sheet(parent, THREE_ROUNDS)
    parent.press("Ann, round 2: 24 points")
    parent.page.request.delete(f"{address}/rounds/2?revision=0")
    if has_caught_up:
        with parent.page.expect_request_finished():
            parent.page.evaluate(COMES_INTO_VIEW)
    parent.press("Delete round 2")
    parent.sees("changed somewhere else")
    has_rounds(parent, [4, 18], [60, -6])


@pytest.mark.parametrize(
    ("choice", "rounds"),
    [("Save as round 3", [[70, ""], [6, ""]]), ("Save over round 2", [[6, ""]])],
)
def test_a_box_that_only_looks_empty_is_not_written_over_unasked(visit, choice, rounds):
    parent = visit()
    address = open_sheet(parent, "Ann,Bo\n4,18\n")
    parent.page.request.put(f"{address}/rounds/2?revision=0", data={"cells": [{"text": "70"}]})
    for name in "Ann, round 2", "6", "Next", "Save":
        parent.press(name)
    parent.sees("The newer scores are below")
    has_rounds(parent, [4, 18], [70, ""])
    parent.press(choice)
    has_rounds(parent, [4, 18], *rounds)


def test_a_tab_that_comes_back_into_view_shows_the_newer_scores(visit):
    parent = visit()
    address = open_sheet(parent, THREE_ROUNDS)
    parent.page.request.delete(f"{address}/rounds/1?revision=0")
    parent.page.evaluate(COMES_INTO_VIEW)
    has_rounds(parent, [24, 40], [60, -6])


def test_a_long_sheet_is_shown_a_page_at_a_time_and_printed_whole(visit):
    parent = visit()
    open_sheet(parent, "Ann,Bo\n" + "4,18\n" * 120)
    numbers = parent.page.locator("tbody th")
    expect(numbers).to_have_text([str(number) for number in range(71, 122)])
    for name in "Earlier rounds", "Bo, round 21: 18 points", "0", "Save":
        parent.press(name)
    parent.button("Bo, round 21: 180 points").wait_for()
    parent.page.evaluate(COUNT_PRINTED_ROWS)
    parent.press("Print")
    assert parent.page.wait_for_function("() => window.rows").json_value() == 120
    parent.page.evaluate("dispatchEvent(new Event('afterprint'))")
    parent.press("Later rounds")
    expect(numbers.last).to_have_text("121")
