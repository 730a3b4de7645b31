import json

import pytest

from collecting_dominoes.app.sheets.imports import BATCH
from collecting_dominoes.rules import ALL_TILES
from collecting_dominoes.rules.itemised import written
from collecting_dominoes.sheets import Sheet, read_cell, write_csv
from collecting_dominoes.sheets.files import write_xlsx
from collecting_dominoes.sheets.sheet import MOST_ROWS
from collecting_dominoes.text import LARGEST_SHEET
from tests.support.api import refused

EVENING = b"Round,Ann,Bo,Cy\n1,10,20,5\n2,7,3,9\n3,4,4,30\nTotal,21,27,44\n"


def json_lines(client, route, data, **query):
    response = client.post(f"/api/sheets/{route}", content=data, params=query, timeout=200)
    return list(map(json.loads, response.raise_for_status().text.splitlines()))


def preview(client, data, **marks):
    return json_lines(client, "preview", data, marks=json.dumps(marks))[-1]["preview"]


def roles(strips):
    return [strip["role"] for strip in strips]


def long_file(rounds):
    return b"Round,Ann,Bo\n" + b"".join(b"%d,7,3\n" % n for n in range(1, rounds + 1))


def test_a_preview_shows_the_reading_and_saves_nothing(client):
    shown = preview(client, EVENING)
    assert roles(shown["rows"]) == ["labels", "round", "round", "round", "neither"]
    assert roles(shown["columns"])[1:] == ["player"] * 3
    assert shown["cells"][1] == ["1", "10", "20", "5"]
    assert (shown["totals"], shown["rounds"], shown["problem"]) == ([21, 27, 44], 3, None)
    assert [each["code"] for each in shown["passed_over"]] != []
    assert client.get("/api/sheets").json() == []


def test_what_is_saved_is_what_the_marks_showed(client):
    marks = {"columns": {2: "neither"}, "names": {3: "Cyril"}}
    shown = preview(client, EVENING, **marks)
    assert shown["players"] == [{"at": 1, "name": "Ann"}, {"at": 3, "name": "Cyril"}]
    saved = client.post("/api/sheets/import", content=EVENING, params={"marks": json.dumps(marks)})
    assert (saved.json()["players"], saved.json()["totals"]) == (["Ann", "Cyril"], shown["totals"])


@pytest.mark.parametrize("marks", ["{", '{"rows": {"1": "king"}}'])
def test_marks_that_make_no_sense_are_refused(client, marks):
    response = client.post("/api/sheets/preview", content=EVENING, params={"marks": marks})
    assert refused(response)[0] == 422


def test_a_long_file_shows_its_ends_and_the_line_in_doubt(client):
    shown = preview(client, long_file(100).replace(b"\n50,7,3", b"\n50,7-9,3"))
    assert [row["at"] for row in shown["rows"]] == [*range(1, 9), 51, *range(98, 102)]
    assert sum(row["left_out"] + 1 for row in shown["rows"]) == 101
    assert (shown["problem"]["params"]["line"], shown["totals"]) == (51, None)


def test_a_long_import_tells_its_progress(client):
    *steps, last = json_lines(client, "import", long_file(4 * BATCH - 1), progress=True)
    assert steps == [{"done": share} for share in (0.25, 0.5, 0.75, 1)]
    assert client.get(f"/api/sheets/{last['id']}").json()["round_count"] == 4 * BATCH - 1


def test_an_import_that_fails_late_says_so_last_and_saves_nothing(client):
    last = json_lines(client, "import", long_file(BATCH + 5) + b"406,7-9,3", progress=True)[-1]
    assert last["refusal"]["params"]["line"] == BATCH + 7
    assert client.get("/api/sheets").json() == []


@pytest.mark.parametrize("route", ["import", "preview"])
def test_a_file_past_the_limit_is_refused(client, route):
    response = client.post(f"/api/sheets/{route}", content=b" " * (LARGEST_SHEET + 1))
    assert refused(response) == (413, "file_too_large")


@pytest.mark.parametrize("export", [write_csv, write_xlsx])
@pytest.mark.slow
def test_the_longest_sheet_that_we_export_can_be_imported(client, export):
    row = tuple(read_cell(f"{' '.join(written(ALL_TILES)[seat::4])} = -100") for seat in range(4))
    sheet = Sheet.for_players(["Ann", "Bo", "Cy", "Di"]).with_rounds([row] * MOST_ROWS)
    saved = json_lines(client, "import", export(sheet), progress=True)[-1]["id"]
    view = client.get(f"/api/sheets/{saved}", params={"last": 1}).json()
    assert (view["round_count"], view["totals"]) == (MOST_ROWS, sheet.totals)


def test_an_exported_workbook_is_imported_as_the_same_sheet(client):
    sheet = client.post("/api/sheets/import", content=EVENING).json()
    workbook = client.get(f"/api/sheets/{sheet['id']}/xlsx").content
    copy = client.post("/api/sheets/import", content=workbook).json()
    assert copy | {"id": sheet["id"]} == sheet
