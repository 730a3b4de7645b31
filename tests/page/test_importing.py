from playwright.sync_api import expect

from collecting_dominoes.messages import say
from tests.support.scorer import import_sheet, preview_sheet, save_preview

EVENING = b"Round,<b>Ann</b>,Bo,Cy\n1,10,20,5\n2,7,3,9\n3,4,4,30\n"


def totals(parent):
    return parent.page.get_by_role("listitem").get_by_role("strong")


def test_marks_and_a_mended_name_change_the_reading_that_is_saved(visit):
    parent = visit((360, 640))
    parent.go("sheets")
    preview_sheet(parent, EVENING.replace(b"4,30", b"4,7-9"))
    expect(parent.page.get_by_role("alert")).to_contain_text("line 4")
    expect(parent.button("Save")).to_be_disabled()
    parent.sees("<b>Ann</b>")

    parent.page.get_by_label("Line 4", exact=True).select_option("neither")
    expect(totals(parent)).to_have_text(["Total 17", "Total 23", "Total 14"])
    parent.page.get_by_label("Column 3").select_option("neither")
    expect(totals(parent)).to_have_text(["Total 17", "Total 14"])
    parent.page.get_by_label("Player 2").fill("Cyril")
    assert parent.page.evaluate("document.documentElement.scrollWidth") <= 360

    parent.page.go_back()
    parent.sees("No score sheets yet.")
    parent.page.go_forward()
    save_preview(parent)
    parent.page.go_back()
    parent.sees("<b>Ann</b> and Cyril")


def test_an_exported_workbook_can_be_imported(visit):
    parent = visit()
    parent.go("sheets")
    import_sheet(parent, b"Ann,Bo\n5-5 5-3 5-2,6-4\n12,-7\n")
    workbook, text = parent.download("Export workbook"), parent.download("Export CSV")
    parent.go("sheets")
    import_sheet(parent, workbook, "scores.xlsx")
    assert parent.download("Export CSV") == text

    parent.go("sheets")
    preview_sheet(parent, workbook[:-40], "torn.xlsx")
    parent.sees("This file is damaged")
    parent.page.reload()
    expect(parent.button("Choose a file")).to_be_visible()


def test_a_sheet_that_reads_either_way_round_waits_for_a_mark(visit):
    parent = visit()
    parent.go("sheets")
    preview_sheet(parent, b"Name,Mon,Tue\nAnn,10,20\nBo,7,9\n")
    expect(parent.page.get_by_label("Column 2")).to_have_value("")
    parent.page.get_by_label("Line 2", exact=True).select_option("player")
    expect(totals(parent)).to_have_text(["Total 30", "Total 16"])


def test_a_guess_that_is_in_doubt_can_be_confirmed(visit):
    parent = visit()
    parent.go("sheets")
    preview_sheet(parent, EVENING + b"Total,99,27,44\n")
    parent.sees("The total is given as 99")
    line = parent.page.get_by_label("Line 5", exact=True)
    expect(line).to_have_value("")
    line.select_option("neither")
    expect(totals(parent)).to_have_text(["Total 21", "Total 27", "Total 44"])


def test_a_file_that_is_too_large_is_told_its_own_limit(visit):
    parent = visit()
    for screen, button, limit in ("sheets", "sheets.import", 5), ("games", "games.import", 1):
        parent.go(screen)
        parent.upload(say(button), "large", b" " * (limit * 2**20 + 1))
        parent.sees(f"The limit is {limit} MB")
