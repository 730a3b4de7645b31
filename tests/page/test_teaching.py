import io
import json
import re

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from collecting_dominoes import best_grouping
from collecting_dominoes.learn.challenges import write_code
from collecting_dominoes.learn.counting.sums import sums_of
from collecting_dominoes.rules.itemised import written
from tests.support.cards import add_pupil, card, give_up, piece_of_work
from tests.support.servers import HOME_NAME

PLANTED = {
    "Pupil 03": "grouping",
    "Pupil 08": "multiplying",
    "Pupil 13": "adding",
    "Pupil 14": "adding",
    "Pupil 22": "taking_away",
}


def link_in(visitor):
    return visitor.page.get_by_role("dialog").get_by_role("textbox", name="Link").input_value()


def rows(teacher):
    return teacher.page.get_by_role("region", name="The class").locator("tbody tr")


def holding(visitor, cards):
    visitor.store("challenges", json.dumps({"goes": cards}))
    visitor.go("teacher")
    return visitor


def test_a_card_is_true_of_a_pupil_who_got_nothing_right_even_after_reloads(visit):
    pupil, work = visit("tablet"), piece_of_work("pond", 2, hints=False)
    pupil.go(f"challenge/{write_code(work)}")
    add_pupil(pupil, "Ada")
    counts = [len(sums_of(best_grouping(hand))) for hand in work.hands]
    expect(pupil.button("Done")).to_be_visible()
    expect(pupil.button("Hint")).to_be_hidden()
    give_up(pupil)
    pupil.sees("This way scores the most")
    assert "−" not in pupil.page.get_by_role("main").inner_text()
    pupil.press("Count my points")
    for at in range(sum(counts)):
        if at == counts[0]:
            pupil.solve(written(work.hands[1]))
            pupil.press("Done")
        pupil.answer(1)
        expect(pupil.button("Skip the sums")).to_be_hidden()
        if at == 0:
            pupil.page.reload()
        pupil.answer(1)
        pupil.sees("That was a hard one")
        pupil.next_sum()
    pupil.press("My card")
    pupil.sees(f"Sums right first time: 0 of {sum(counts)}")
    assert not re.search("−|No help", pupil.page.get_by_role("main").text_content())
    pupil.press("Next pupil")
    pupil.sees("Solved 1 of 2")
    pupil.go(f"challenge/{write_code(piece_of_work('meadow'))}")
    pupil.click(pupil.page.get_by_role("button", name="Ada"))
    pupil.sees("Puzzle 1 of 5")


@pytest.mark.only("server")
@pytest.mark.slow
def test_six_tablets_hand_in_and_the_table_names_just_the_planted_weaknesses(visit):
    week = [piece_of_work("sky", 5, seed, name=day) for seed, day in enumerate(["Mon", "Tue"])]
    names = [f"Pupil {number:02}" for number in range(24)]
    teacher = visit()
    for number in range(6):
        own = names[number::6]
        cards = [card(work, n, PLANTED.get(n), slips=0.1) for work in week for n in own]
        tablet = holding(visit("tablet"), cards)
        tablet.press("Hand in")
        expect(tablet.page.get_by_role("img", name="QR code")).to_be_visible()
        teacher.page.goto(link_in(tablet))
        teacher.press("Bring them here")
        teacher.press("Collect cards")
        teacher.upload("Open a file", "cards.txt", tablet.download("As a file"))
        expect(teacher.page.get_by_role("dialog")).to_be_hidden()
        tablet.context.close()
    expect(rows(teacher)).to_have_count(24)
    assert len(json.loads(teacher.stored("challenges"))["goes"]) == 48
    expect(teacher.page.get_by_role("list", name="Needs help").locator("li")).to_have_text(
        [
            "Grouping: help Pupil 03",
            "Multiplying: help Pupil 08",
            "Adding: help Pupil 13 and Pupil 14",
            "Taking away: help Pupil 22",
        ]
    )
    teacher.click(teacher.page.get_by_role("button", name="Pupil 08 · Multiplying"))
    teacher.sees("3 × 6 = 18")
    teacher.sees("Answered: 19, 18")
    teacher.press("Close")
    assert len(re.findall(rb"/Type /Page\b", teacher.page.pdf(format="A4"))) <= 2


def test_a_later_card_replaces_an_earlier_and_deleted_cards_can_be_put_back(visit):
    work = piece_of_work(name="Monday")
    whole, half = card(work, "Ada"), card(work, "Ada")
    half["marks"] = half["marks"][:2]
    half["marks"][1]["sums"][-1]["done"] = False
    teacher, tablet = holding(visit(), [half, card(work, "Bo")]), holding(visit(), [whole])
    tablet.press("Hand in")
    teacher.press("Collect cards")
    teacher.type(f"Here you are: {link_in(tablet)}.")
    teacher.press("Bring them here")
    teacher.button("Ada · Grouping, 5 of 5").wait_for()
    assert load_workbook(io.BytesIO(teacher.download("Workbook"))).active["A2"].value == "Ada (Fox)"
    teacher.press("Delete the cards of Ada")
    teacher.press("Delete")
    expect(rows(teacher)).to_have_count(1)
    teacher.go("deleted")
    teacher.page.reload()
    teacher.press("Put back: Cards · Ada")
    teacher.sees("Back again")
    teacher.go("teacher")
    expect(rows(teacher)).to_have_count(2)


@pytest.mark.lan
def test_work_is_set_from_the_start_screen_listed_and_copied_over_plain_http(visit):
    teacher = visit(host=HOME_NAME)
    assert teacher.page.evaluate("navigator.clipboard") is None
    teacher.press("For teachers")
    teacher.press("Set work")
    teacher.page.get_by_label("Name of the work").fill("<b>Tuesday</b>")
    teacher.page.get_by_role("radio", name="Pond").check()
    teacher.page.get_by_label("Hints").uncheck()
    teacher.press("Make the link")
    teacher.sees("same Wi-Fi")
    link = link_in(teacher)
    teacher.press("Copy the link")
    teacher.sees("Copied")
    teacher.page.reload()
    teacher.sees("Puzzles: 5 · Count along · No hints")
    teacher.press("Collect cards")
    field = teacher.page.get_by_role("textbox")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(link)
    teacher.page.goto(link)
    teacher.sees("<b>Tuesday</b>")


@pytest.mark.only("server")
def test_the_class_stays_in_view_as_the_list_of_work_grows(visit):
    cards = [card(piece_of_work("pond", 1, seed), "Ada") for seed in range(10)]
    expect(rows(holding(visit("tablet"), cards))).to_be_in_viewport()


@pytest.mark.lan
def test_the_link_is_one_for_other_devices_while_its_qr_code_is_still_being_made(visit):
    tablet = holding(visit(), [card(piece_of_work(), "Ada")])
    held = []
    tablet.page.route("**/api/qr", lambda route: held.append(route))
    tablet.press("Hand in")
    link = tablet.page.get_by_role("dialog").get_by_role("textbox", name="Link")
    expect(link).to_have_value(re.compile("^http://192.168.1.20"))
    for route in held:
        route.abort()
