import re

import pytest
from playwright.sync_api import expect

from collecting_dominoes.messages import languages, say


def pages(tab):
    return {len(re.findall(rb"/Type /Page\b", tab.pdf(format=paper))) for paper in ("A4", "Letter")}


@pytest.mark.only("server")
@pytest.mark.parametrize("language", languages())
def test_each_printable_fits_its_pages_of_a4_or_letter(visit, language):
    print_everything(visit(locale=language), language)


@pytest.mark.only("site")
@pytest.mark.slow
def test_the_site_prints_them_as_the_server_does(visit):
    print_everything(visit(locale="de"), "de")


def print_everything(teacher, language):
    teacher.go("sheets")
    assert pages(teacher.printable(say("print.sheet", language))) == {1}
    tiles = teacher.printable(say("print.tiles", language))
    assert pages(tiles) == {1}
    expect(tiles.get_by_role("img")).to_have_count(28)

    teacher.go("teacher")
    teacher.press(say("work.new", language))
    teacher.page.get_by_role("radio", name="10", exact=True).check()
    teacher.page.get_by_role("radio", name="4", exact=True).check()
    teacher.press(say("class.link", language))
    worksheet = teacher.printable(say("worksheet", language))
    expect(worksheet.get_by_role("img", name=say("challenge.qr", language))).to_be_visible()
    assert pages(worksheet) == {3}
    expect(worksheet.locator(".example .box b")).to_have_text(["4", "18", "−2", "20"])
    expect(worksheet.locator(".to-solve:not(.example) .box:not(:has(b))")).to_have_count(10 * 9)
    expect(worksheet.get_by_text(say("worksheet.answers", language), exact=True)).to_be_visible()
