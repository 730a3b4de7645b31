from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from collecting_dominoes.messages import say
from tests.support.games import keeping, match_of
from tests.support.tour import Tour

MISFITS = (Path(__file__).parents[1] / "support" / "fit.js").read_text(encoding="utf-8")
OUT_OF_VIEW = """(selector) => {
    const root = document.querySelector("dialog[open]") ?? document.querySelector("#screen");
    root.scrollTop = document.scrollingElement.scrollTop = 0;
    return [...root.querySelectorAll(selector)]
        .filter((each) => each.getBoundingClientRect().bottom > innerHeight + 1)
        .map((each) => `${each.className} "${each.textContent}" is out of view`);
}"""
LETTERS_SEEN = """(names) => names.map((name) => [...name.children]
    .filter((piece) => piece.getBoundingClientRect().left + 8 < name.getBoundingClientRect().right)
    .map((piece) => piece.textContent[0]).join(""))"""
HAS_TEXT_SIZE = """(pixels) => matchMedia(
    `(${(innerWidth - 1) / pixels}em < width < ${(innerWidth + 1) / pixels}em)`).matches"""
PURPOSE = (
    ".button.big, .start-link, .wall, .prompt, .rack, .standing, .replay-controls, .qr, .picker"
)
"""What screens are for."""

PHONES = [(360, 640), (667, 375), (844, 390)]
LARGE_TEXT = [
    ((320, 560), 1),
    ((360, 640), 1.5),
    ((360, 640), 2),
    ((844, 390), 2),
    ((1024, 768), 2),
]


@cache
def devtools(page):
    return page.context.new_cdp_session(page)


def show(visitor, size, text=1):
    pixels = round(16 * text)
    devtools(visitor.page).send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    visitor.page.wait_for_function(HAS_TEXT_SIZE, arg=pixels)
    visitor.resize(size)


def misfits(visitor):
    return visitor.page.evaluate(f"() => {{ {MISFITS}; return misfits(); }}")


def faults_of(visitor):
    """At every size. With large text it may scroll."""
    for size, text in LARGE_TEXT:
        show(visitor, size, text)
        yield from (f"{size} at {text:.0%}: {fault}" for fault in misfits(visitor))
    for size in PHONES:
        show(visitor, size)
        faults = misfits(visitor) + visitor.page.evaluate(OUT_OF_VIEW, PURPOSE)
        yield from (f"{size}: {fault}" for fault in faults)


@pytest.mark.lan
@pytest.mark.slow
def test_on_every_screen_nothing_breaks_spills_or_overlaps_and_its_purpose_is_in_view(visit):
    tour = Tour(visit("phone", locale="de"), visit("phone", locale="de"), "de")
    faults = [f"{name} {fault}" for name in tour for fault in faults_of(tour.visitor)]
    assert not faults, "\n".join(faults)


@pytest.mark.only("server")
def test_names_that_are_cut_keep_the_letters_that_tell_them_apart(visit):
    family = visit((360, 640))
    family.sit_at(match_of("Alexandra", "Alexander", "Maximilian A", "Maximilian B"))
    chips = family.page.get_by_role("list", name="Players").locator("[title]")
    expect(chips).to_have_count(4)
    assert chips.evaluate_all(LETTERS_SEEN) == ["Ar", "Ae", "MA", "MB"]


@pytest.mark.only("server")
def test_the_lesson_shows_the_hand_that_it_talks_of_on_a_very_short_phone(visit):
    child = visit((360, 560), locale="de")
    child.go("learn")
    child.press(say("lesson", "de"))
    expect(child.page.get_by_test_id("hands").locator("[data-pointed]")).to_be_in_viewport(
        ratio=0.99
    )
    expect(child.page.get_by_test_id("prompt")).to_be_in_viewport(ratio=0.99)


@pytest.mark.only("server")
def test_a_hand_on_a_phone_uses_the_room_that_it_has(visit):
    child = visit("phone")
    child.sit_at(keeping(match_of("Ann", "Bo"), 2), elsewhere=[1])
    tiles = child.page.get_by_test_id("hands").locator("[data-tile]")
    expect(tiles).to_have_count(13)
    assert tiles.first.bounding_box()["width"] >= 40


@pytest.mark.only("server")
def test_a_browser_that_darkens_pages_leaves_our_buttons_as_they_are(visit):
    child = visit("phone", color_scheme="dark")
    play = child.button("Play").locator("span")
    before = play.screenshot()
    session = child.context.new_cdp_session(child.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert play.screenshot() == before
