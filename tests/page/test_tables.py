import io
import re

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.support.access import barriers, violations
from tests.support.api import joined
from tests.support.game_screen import ROOM_CODE


@pytest.mark.lan
def test_a_teacher_opens_prints_starts_follows_exports_and_closes_seven_tables(visit, device):
    teacher = visit()
    page, streams = teacher.page, []
    page.on("request", lambda request: "/events" in request.url and streams.append(request.url))
    teacher.press("Play together")
    teacher.press("Tables for a class")
    teacher.button("Open 7 tables").click(click_count=3)
    tables = page.get_by_role("list", name="My tables").get_by_role("heading")
    expect(tables).to_have_count(7)
    codes = page.get_by_role("button", name=ROOM_CODE).all_inner_texts()
    cards = teacher.printable("Print the codes")
    assert cards.get_by_text(ROOM_CODE).all_inner_texts() == codes
    expect(cards.get_by_text("192.168.1.20")).to_have_count(7)
    assert violations(cards) == []
    cards.close()

    teacher.press("Rename Table 7")
    page.get_by_label("Name", exact=True).fill("<Zebras>")
    page.keyboard.press("Enter")
    first, second, zebras = (
        page.get_by_role("listitem", name=name) for name in ("Table 1", "Table 2", "<Zebras>")
    )
    pupils = device()
    seats = (0, "Ann"), (0, "Bo"), (1, "Cy"), (6, "Di"), (6, "Ed")
    game = [joined(pupils, codes[table], name=name) for table, name in seats][1]
    teacher.press("Start all that are ready (2)")
    expect(zebras).to_contain_text("The wall: 22 tiles left")
    expect(second).to_contain_text("Waiting for players")
    expect(second).to_contain_text("is away")
    game.finish_round()
    game.rematch()
    expect(first).to_contain_text("Game 1")
    assert teacher.tiles_shown() == set()
    assert barriers(page) == []

    teacher.click(zebras.get_by_role("button", name="Seats and devices"))
    teacher.press("Let the computer play")
    teacher.press("Close")
    expect(zebras.get_by_role("img", name="is played by the computer")).to_be_visible()
    games = load_workbook(io.BytesIO(teacher.download("Export the results")))["Games"]
    assert [row[2] for row in games.values] == ["Player", "Ann", "Bo"]

    teacher.press("Close Table 2")
    teacher.press("Delete")
    expect(tables).to_have_count(6)
    teacher.press("Close all tables")
    teacher.press("Delete")
    expect(teacher.button("Open 7 tables")).to_be_visible()
    assert len(streams) == 1


@pytest.mark.stands_for_site
def test_where_no_other_device_can_join_the_tables_screen_says_why(visit):
    teacher = visit()
    teacher.go("tables")
    teacher.sees(re.compile("To let phones and tablets join|everyone plays on this one screen"))
    expect(teacher.button("Open 7 tables")).to_have_count(0)
