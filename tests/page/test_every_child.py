import re

import pytest
from playwright.sync_api import expect

from collecting_dominoes import best_grouping, best_score
from collecting_dominoes.messages import say
from tests.support.access import RULES_OF_LOOKS, barriers, violations
from tests.support.games import after, keeping, match_of
from tests.support.tour import Tour

VOICE = """
    window.spoken = [];
    speechSynthesis.getVoices = () => [];
    speechSynthesis.speak = (speech) => spoken.push(speech.text);"""


@pytest.mark.lan
@pytest.mark.slow
def test_on_every_screen_axe_finds_nothing_and_nothing_is_too_small(visit):
    tour, faults = Tour(visit(), visit()), {}
    for name in tour:
        for scheme, size, rules in ("dark", "phone", RULES_OF_LOOKS), ("light", "laptop", None):
            tour.visitor.page.emulate_media(color_scheme=scheme)
            tour.visitor.resize(size)
            faults[name, scheme] = barriers(tour.visitor.page, rules)
    for name in "sheet", "tiles", "worksheet":
        tour.visitor.page.goto(f"{tour.visitor.url}print/{name}")
        faults[f"print {name}"] = violations(tour.visitor.page)
    assert {name: found for name, found in faults.items() if found} == {}


def test_a_whole_game_by_keyboard_and_by_roles_and_names_alone(visit):
    child = visit()
    page = child.page

    def tab_to(control):
        handle = control.element_handle()
        for _ in range(80):
            if handle.evaluate("each => each === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    expect(child.button("Play")).to_be_focused()
    page.keyboard.press("Enter")
    while (name := child.next_button("Draw|Keep|Done")) != "Done":
        expect(child.button(name)).to_be_focused()
        if name == "Keep":
            expect(page.get_by_role("log")).to_contain_text("You drew")
        page.keyboard.press("Enter")
        expect(child.button(name)).to_be_hidden()

    hand = child.match.round.game.hands[0]
    for group in best_grouping(hand).groups:
        for high, low in group.tiles:
            ends = {"one": say(f"end.{high}"), "other": say(f"end.{low}")}
            tile = say("tile.double" if high == low else "tile.ends", **ends)
            half = child.button(say("sort.half", tile=tile, suit=say(f"suit.{group.suit}")))
            half.press(str(group.suit))
            expect(half).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("status")).to_contain_text(f"Total {best_score(hand)}")
    tab_to(child.button("Done"))
    expect(page.get_by_role("log")).to_contain_text(f"You scored {best_score(hand)} points.")
    expect(child.button("Play again")).to_be_focused()


def test_prompts_hints_and_scores_are_spoken_only_when_asked(visit):
    child = visit()
    child.page.evaluate(VOICE + "0")
    child.sit_at(after(keeping(match_of("keeper", "Ann"), 1), "draw"))
    child.next_button("Keep")
    assert child.page.evaluate("spoken") == []
    child.press("Read this aloud")
    assert child.page.evaluate("spoken") == ["You drew double six. Keep it, or discard it?"]
    child.press("Settings")
    child.page.get_by_label("Read aloud").check()
    child.press("Close")
    child.press("Hint")
    child.sees("Does this tile really help you?")
    child.press("Keep")
    child.group_at_best()
    child.page.wait_for_function("() => spoken.some((text) => text.includes('You scored'))")
    assert "Does this tile really help you?" in child.page.evaluate("spoken")


@pytest.mark.parametrize("script", ["0", "delete window.speechSynthesis"])
def test_with_no_voice_nothing_breaks(visit, script):
    child = visit(settings={"speech": True})
    child.page.evaluate(script)
    child.sit_at(keeping(match_of("Ann", "keeper"), 2))
    child.play_round()
    assert child.match.phase == "finished"


def test_settings_are_kept_on_the_device(visit):
    child = visit(locale="es-MX")
    child.press("Ajustes")
    child.page.get_by_role("radio", name="Números").check()
    child.page.get_by_label("Alto contraste").check()
    child.page.get_by_role("combobox").select_option("Français")
    child.sees("Réglages")
    child.page.reload()
    child.sit_at(keeping(match_of("Ann", "Bo"), 1), elsewhere=[1])
    expect(child.page.get_by_role("img", name=re.compile("il reste 1 domino$"))).to_be_visible()
    expect(child.page.locator(".numeral").first).not_to_have_css("display", "none")
    expect(child.page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")
