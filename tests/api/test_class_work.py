import io
import json

import pytest
from openpyxl import load_workbook

from collecting_dominoes.learn.challenges import read_code, write_code
from tests.support.cards import card, piece_of_work
from tests.support.games import DATA

WORK = piece_of_work()


def table(client, *cards):
    return client.post("/api/challenges/class/table", json={"cards": cards}).json()


def test_a_link_carries_the_works_name_step_and_hints(client):
    body = {"land": "pond", "count": 3, "name": "Tuesday", "step": 3, "hints": False}
    code = client.post("/api/challenges/class", json=body).json()["code"]
    found = client.post("/api/challenges/look", json={"code": code}).json()
    assert (found["name"], found["step"], found["hints"]) == ("Tuesday", 3, False)
    paper = client.get("/print/work", params={"code": code, "address": "http://127.0.0.1/"}).text
    assert "Tuesday" in paper
    assert 'aria-label="QR code' in paper


def test_a_link_of_version_2_is_read_and_written_the_same():
    sample = json.loads((DATA / "formats" / "challenge-2.json").read_bytes())
    work = read_code(sample["code"])
    assert [" ".join(map(str, hand)) for hand in work.hands] == sample["hands"]
    assert (work.name, work.step, work.hints) == (sample["name"], sample["step"], sample["hints"])
    assert write_code(work) == sample["code"]


def test_a_pupil_who_was_given_every_answer_has_none_right(client):
    given = card(WORK, "Bo")
    for mark in given["marks"]:
        mark.update(help="hint", sums=[{"wrong": [1, 2], "done": True}] * len(mark["sums"]))
    (row,) = table(client, given)
    assert [(part["right"], part["needs_help"]) for part in row["parts"]] == [(0, True)] * 4
    assert row["parts"][1]["tasks"][0]["given"] == [1, 2]


def test_too_few_tries_mark_nobody_and_a_sum_not_yet_tried_is_not_counted(client):
    begun = card(WORK, "Bo", "multiplying")
    begun["marks"] = begun["marks"][:1]
    begun["marks"][0]["sums"] = [{"wrong": [1], "done": False}, {"wrong": [], "done": False}]
    (row,) = table(client, begun)
    assert [len(part["tasks"]) for part in row["parts"]] == [1, 1, 0, 0]
    assert not any(part["needs_help"] for part in row["parts"])


@pytest.mark.parametrize(("name", "rows"), [("Bo", 1), ("", 2)])
def test_a_name_and_picture_on_two_tablets_are_one_pupil(client, name, rows):
    one, other = card(WORK, name), card(piece_of_work(seed=2), name) | {"id": "other"}
    assert len(table(client, one, other)) == rows


def test_cards_of_the_first_release_are_in_the_table(client):
    kept = json.loads((DATA / "formats" / "browser-challenges-1.json").read_bytes())
    rows = table(client, *kept["dominoes.challenges"]["goes"])
    assert [(row["name"], len(row["parts"][0]["tasks"])) for row in rows] == [("Ada", 1)]


def test_the_workbook_has_numbers_and_a_name_stays_text(client):
    cards = [card(WORK, "=1+1", "adding")]
    answer = client.post("/api/challenges/class/table.xlsx", json={"cards": cards})
    totals, details = load_workbook(io.BytesIO(answer.content)).worksheets
    name, right, tried, *_, weak = totals[2]
    assert (name.value, name.data_type) == ("=1+1 (Fox)", "s")
    assert (right.value, tried.value, weak.value) == (5, 5, "Adding")
    assert details.max_row == 1 + sum(1 + len(mark["sums"]) for mark in cards[0]["marks"])
