from random import Random

import pytest

from collecting_dominoes.app.sheets import service
from tests.support.api import refused
from tests.support.sheets import RemoteSheet

TRAP = "5-5 5-3 5-2 3-3 3-1 3-0"


def points(response):
    rounds = response.raise_for_status().json()["rounds"]
    return [[cell and cell["points"] for cell in row] for row in rounds]


@pytest.fixture
def sheet(client):
    return RemoteSheet(client, scoring="own")


def test_a_stale_tab_deletes_no_second_round_and_overwrites_no_score(sheet):
    for number in 1, 2, 3:
        seen = sheet.round(number, number, 0).json()["revision"]
    query = f"?revision={seen}"
    assert points(sheet.send("DELETE", f"/rounds/2{query}")) == [[1, 0], [3, 0]]
    for stale in (
        sheet.send("DELETE", f"/rounds/2{query}"),
        sheet.round(2, 9, 9, method="POST", query=query),
        sheet.round(2, 9, 9, query=query),
        sheet.send("PUT", f"/players{query}", players=["Bo", "Ann"]),
    ):
        assert refused(stale) == (409, "stale_sheet")
    assert points(sheet.send("GET", query)) == [[1, 0], [3, 0]]


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("PUT", "/players", {"players": ["Bo", "Ann"]}),
        ("POST", "/players", {"name": "Cy"}),
        ("PUT", "/scoring", {"scoring": "best"}),
        ("PUT", "/rounds/1", {"cells": [{"text": "9"}]}),
        ("POST", "/rounds/1", {"cells": [{"text": "9"}]}),
        ("DELETE", "/rounds/1", {}),
    ],
)
def test_a_change_that_names_no_revision_is_refused(sheet, method, route, body):
    before = sheet.round(1, 36, 18).json()
    answer = sheet.send(method, f"{route}?last=1", **body)
    assert (answer.status_code, "revision" in answer.json()["message"]) == (422, True)
    assert sheet.view() == before
    assert sheet.send(method, route, **body).json()["revision"] == before["revision"] + 1


def test_an_empty_round_is_not_added_and_a_cell_sent_back_changes_nothing(sheet):
    assert points(sheet.round(1, "", None)) == []
    before = sheet.round(1, f"{TRAP} = 28", "6-4").json()
    cells = [{"text": cell["text"], "groups": cell["groups"]} for cell in before["rounds"][0]]
    assert sheet.send("PUT", "/rounds/1", cells=cells).json() == before
    assert before["totals"] == [28, -2]


def test_a_round_is_saved_whole_or_not_at_all_and_tiles_can_change_hands(sheet):
    sheet.round(1, "6-4", "5-5 5-3")
    assert refused(sheet.round(1, "1-1", "1-1")) == (422, "tile_in_two_hands")
    assert points(sheet.round(1, "5-5 5-3", "6-4")) == [[4, -2]]


def test_a_latecomer_has_no_score_in_earlier_rounds(sheet):
    sheet.round(1, 36, 18)
    joined = sheet.send("POST", "/players", name="Cy")
    assert (points(joined), joined.json()["scoring"]) == ([[36, 18, None]], "own")
    assert refused(sheet.send("POST", "/players", name="Cy")) == (422, "name_twice")
    assert sheet.round(2, 1, 1, 50).json()["leaders"] == [2]


def test_edits_leave_what_a_plain_list_would_hold_even_in_a_worker(sheet, monkeypatch):
    monkeypatch.setattr(service, "LONG_SHEET", 2000)
    random, rounds = Random(1), []
    for _ in range(120):
        at, row = random.randint(0, len(rounds)), [random.randint(-9, 99), random.randint(0, 9)]
        kind = random.choice(["PUT", "POST", "POST", "DELETE"])
        if kind == "DELETE" and at < len(rounds):
            del rounds[at]
            answer = sheet.send(kind, f"/rounds/{at + 1}")
        else:
            rounds[at : at + (kind == "PUT")] = [row]
            answer = sheet.round(at + 1, *row, method="PUT" if kind == "PUT" else "POST")
        assert points(answer) == rounds
        assert answer.json()["totals"] == [sum(row[n] for row in rounds) for n in (0, 1)]
    window = sheet.send("GET", "?last=4&before=12")
    assert (points(window), window.json()["first_round"]) == (rounds[7:11], 8)
    assert points(sheet.send("GET", "?last=5")) == rounds[-5:]
    beyond = sheet.send("DELETE", f"/rounds/{len(rounds) + 1}").json()
    assert beyond["params"] == {"number": len(rounds) + 1}
