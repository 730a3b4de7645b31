import json
import re

import pytest
from playwright.sync_api import expect

from collecting_dominoes import best_score, parse_tiles
from tests.support.cards import add_pupil, give_up
from tests.support.games import DATA, match_of, scored
from tests.support.tour import WALL

SAMPLES = json.loads((DATA / "formats" / "challenge-1.json").read_text(encoding="utf-8"))
ROUND, CROWDED, PUZZLE, LEVEL, LAND = SAMPLES


def link_of(visitor):
    field = visitor.page.get_by_role("textbox", name="Link")
    expect(visitor.page.get_by_role("img", name="QR code").locator("path")).to_have_attribute(
        "d", re.compile("M")
    )
    return field.input_value()


def result_of(visitor, name):
    return visitor.page.get_by_role("region", name="Challenge").get_by_role(
        "group", name=name, exact=True
    )


def hand_in(pupil, hand):
    pupil.solve(hand.split())
    pupil.has_total(best_score(parse_tiles(hand)))
    pupil.press("Done")


def test_a_friend_gets_the_same_deal_once_sees_both_results_and_can_answer(visit):
    ann, bo = visit(), visit("phone")
    table = scored(match_of("Ann", "easy", wall=WALL))
    score = table.round.scores[0]
    ann.sit_at(table)
    ann.press("More")
    ann.press("Challenge a friend")
    ann.sees(f"Can you beat my {score}?")
    ann.sees("only on this computer")
    bo.page.goto(link_of(ann))
    bo.sees("Ann")
    bo.sees("Easy computer")
    bo.press("Play")
    game_id = bo.game_id
    assert bo.match.round.wall == WALL

    bo.page.go_back()
    bo.page.reload()
    bo.press("Carry on")
    assert bo.game_id == game_id
    bo.change_match(scored)
    expect(result_of(bo, "Ann")).to_contain_text(f"{score}AnnNo help")
    expect(result_of(bo, "You")).to_contain_text(str(score))
    bo.press("Send my score back")
    assert link_of(bo) != link_of(ann)


def test_a_puzzles_challenge_shows_a_name_as_text_and_both_results(visit):
    cy = visit("phone")
    cy.go(f"challenge/{PUZZLE['code']}).")
    cy.sees("<b>Bo</b>")
    cy.sees("Can you beat my 28?")
    cy.press("Play")
    hand_in(cy, PUZZLE["puzzle"]["hand"])
    cy.sees("You scored more than <b>Bo</b>!")
    cy.page.reload()
    expect(result_of(cy, "<b>Bo</b>")).to_contain_text("With help")
    cy.press("Send my score back")
    cy.sees("Can you match my 36?")


def test_a_link_says_who_stands_in_and_a_cut_one_says_that_it_is_damaged(visit):
    cy = visit()
    cy.go(f"challenge/{CROWDED['code']}")
    cy.sees("“Medium computer” stands in")
    for path in f"challenge/{ROUND['code'][:-3]}", "challenge":
        cy.go(path)
        cy.sees("This link is damaged")
        cy.press("Home")


def test_a_pupil_ends_on_a_card_and_the_next_starts_afresh(visit):
    pupil = visit("tablet")
    hands = LEVEL["class"]["hands"]
    bests = [best_score(parse_tiles(hand)) for hand in hands]
    pupil.go(f"challenge/{LEVEL['code']}")
    add_pupil(pupil, "Ada")
    hand_in(pupil, hands[0])
    pupil.press("Next puzzle")
    pupil.press("Hint")
    pupil.page.get_by_role("button", name="Show me").wait_for()
    pupil.page.reload()
    pupil.sees("Puzzle 2 of 3")
    hand_in(pupil, hands[1])
    pupil.press("Next puzzle")
    give_up(pupil)
    pupil.press("My card")
    pupil.page.reload()
    expect(pupil.page.get_by_role("heading", name="Ada")).to_be_visible()
    expect(
        pupil.page.get_by_role("main").get_by_role("listitem").locator("> :not([aria-hidden])")
    ).to_have_text(
        [
            f"Puzzle 1: {bests[0]} points, and the best is {bests[0]}.",
            f"Puzzle 2: {bests[1]} points, and the best is {bests[1]}. With a hint",
            f"Puzzle 3: −{5 * len(hands[2].split())} points, and the best is {bests[2]}.",
        ]
    )

    pupil.press("Next pupil")
    add_pupil(pupil, "Bo")
    pupil.solve(hands[0].split())
    pupil.has_total(bests[0])
    pupil.page.go_back()
    add_pupil(pupil, "Cy")
    pupil.sees("Puzzle 1 of 3")
    unmatched = pupil.page.get_by_role("group", name="Unmatched").locator("[data-tile]")
    expect(unmatched).to_have_count(len(hands[0].split()))


@pytest.mark.only("server")
def test_a_go_that_version_1_remembered_carries_on(visit):
    pupil = visit()
    pupil.store_sample("browser-challenges-1.json")
    pupil.go(f"challenge/{LEVEL['code']}")
    pupil.click(pupil.page.get_by_role("button", name="Ada"))
    pupil.sees("Puzzle 2 of 3")
