import io
import subprocess
import sys
import zipfile
from datetime import date, datetime, time

import pytest
from openpyxl import Workbook, load_workbook

from collecting_dominoes.errors import DominoError
from collecting_dominoes.sheets import Sheet, read_cell
from collecting_dominoes.sheets.files import grid_of_file, write_xlsx
from tests.support.errors import refusal
from tests.support.sheet_files import read_sheet

TAB = "xl/worksheets/sheet1.xml"
AWKWARD = Sheet.for_players(["=1+1", "Total", "#N/A", "Zoë"]).with_rounds(
    [
        tuple(map(read_cell, ["6-4", "5-5 5-3 5-2 3-3 3-1 3-0 = 28", "-7", ""])),
        tuple(map(read_cell, ["12", "1-2 1-3", "0", "40"])),
    ]
)


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return saved(book)


def edited(data, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    assert old in parts[TAB]
    parts[TAB] = parts[TAB].replace(old, new)
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def cells(data):
    return [line.cells for line in grid_of_file(data)[0]]


def test_a_workbook_comes_in_as_it_went_out():
    sheet = read_sheet(write_xlsx(AWKWARD))
    assert (sheet.players, sheet.rounds) == (AWKWARD.players, AWKWARD.rounds)


def test_names_and_hands_are_written_as_text_and_points_as_numbers():
    header, first, *_ = load_workbook(io.BytesIO(write_xlsx(AWKWARD))).active.rows
    count = len(AWKWARD.players)
    texts = *header, *first[count + 1 : count + 3]
    assert {(cell.data_type, cell.number_format) for cell in texts} == {("s", "@")}
    assert [cell.value for cell in first[1 : count + 1]] == AWKWARD.points[0]


def test_dates_times_and_fractions_become_plain_text():
    row = date(2024, 6, 4), datetime.fromisoformat("2024-06-04T19:30"), time(6, 4), 0.1 * 3 * 10
    assert cells(workbook(row)) == [["2024-06-04", "2024-06-04T19:30:00", "06:04:00", "3"]]


def test_lines_and_columns_keep_their_places():
    (line,), _ = grid_of_file(workbook([], [" "], [None, "Ann", None, "Bo"]))
    assert line == (3, ["", "Ann", "", "Bo"])


def test_a_formula_is_read_by_its_saved_value_and_refused_without_one():
    data = workbook(["Ann", "Bo"], [1, "=12+24"])
    error = refusal(grid_of_file, data)
    assert (error.code, error.params) == ("formula_not_saved", {"cell": "B2"})
    assert cells(edited(data, b"<v />", b"<v>36</v>"))[1] == ["1", "36"]
    assert cells(edited(data, b'r="B2"', b'r="B2" t="str"'))[1] == ["1"]


def test_the_open_tab_is_read_and_the_others_are_named():
    book = Workbook()
    for name in "May", "June":
        book.create_sheet(name).append([name])
    assert cells(saved(book)) == [["May"]]
    book.active = 2
    grid, others = grid_of_file(saved(book))
    assert (grid[0].cells, others) == (
        ["June"],
        [{"code": "passed.tab", "params": {"name": "May"}}],
    )


@pytest.mark.parametrize("claim", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_tab_claims_is_not_believed(claim):
    data = edited(workbook(["Ann", "Bo"], [1, 2]), b"A1:B2", claim)
    assert cells(data) == [["Ann", "Bo"], ["1", "2"]]


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda data: data[:-40], "not_a_workbook"),
        (lambda data: edited(data, b"</sheetData>", b""), "not_a_workbook"),
        (lambda _: b"\xd0\xcf\x11\xe0" + bytes(600), "workbook_old_or_locked"),
        (lambda _: workbook(), "workbook_empty"),
        (lambda data: edited(data, b"</sheetData>", b" " * 21 * 2**20), "workbook_too_large"),
        (lambda data: edited(data, b'row r="2"', b'row r="9999999999"'), "workbook_too_many_cells"),
        (lambda data: edited(data, b'r="B2"', b'r="XFD2"'), "too_many_rounds"),
    ],
)
def test_a_workbook_that_cannot_be_read_is_refused_with_the_cause(spoil, code):
    assert refusal(grid_of_file, spoil(workbook(["Ann", "Bo"], [1, 2]))).code == code


def test_the_library_is_not_loaded_until_there_is_a_workbook():
    program = (
        "import sys, collecting_dominoes.api.app, collecting_dominoes.sheets.files as files;"
        "files.grid_of_file(b'Ann,Bo\\n1,2'); sys.exit('openpyxl' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def with_tabs(**tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    return saved(book)


SCORES = [["Ann", "Bo"], [36, 18]]


@pytest.mark.parametrize(
    "notes", [[["Games night"]], [["Who", "Brings"], ["Ann", "cake"]], [["Year", 2026]]]
)
def test_scores_on_a_later_tab_are_found(notes):
    data = with_tabs(Notes=notes, Scores=SCORES)
    assert read_sheet(data).totals == [36, 18]
    assert grid_of_file(data)[1] == [{"code": "passed.tab", "params": {"name": "Notes"}}]


def test_of_several_later_tabs_with_scores_none_is_guessed():
    with pytest.raises(DominoError, match="Several tabs hold scores: May, June"):
        read_sheet(with_tabs(Notes=[["Games night"]], May=SCORES, June=SCORES))


def test_a_mistake_on_the_open_tab_is_not_passed_over_for_another_tab():
    with pytest.raises(DominoError, match="cake"):
        read_sheet(with_tabs(May=[*SCORES, [4, "cake"]], June=SCORES))
