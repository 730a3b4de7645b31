import io
import json
import re
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from openpyxl import load_workbook

from collecting_dominoes.app import limits
from collecting_dominoes.app.rooms import invitations
from collecting_dominoes.paper.qr import qr_code
from tests.support.api import joined, refused


def open_tables(teacher, count, language="en", **options):
    answer = teacher.post(f"/api/tables?language={language}", json={"count": count, **options})
    return answer.raise_for_status().json()


def tables(teacher):
    return teacher.get("/api/tables").raise_for_status().json()


def names(teacher):
    return [table["name"] for table in tables(teacher)]


def rename(teacher, table, name):
    return teacher.put(f"/api/tables/{table['id']}/name", json={"name": name})


def begin(teacher, table, pupil, *pupils):
    """The pupils share one device."""
    games = [joined(pupil, table["code"], name=name) for name in pupils]
    teacher.post(f"/api/games/{table['id']}/rounds", json={"version": 0}).raise_for_status()
    return games[-1]


@contextmanager
def following(teacher):
    """Yields a function that waits for the overview of which something is true."""
    with teacher.stream("GET", "/api/tables/events") as events:
        news = (json.loads(line[5:]) for line in events.iter_lines() if line.startswith("data:"))
        yield lambda is_so: next(filter(is_so, news))


def test_tables_open_together_each_with_a_code_and_the_lowest_free_number(client):
    opened = open_tables(client, 10, rounds=3)
    assert names(client) == [f"Table {number}" for number in range(1, 11)]
    assert len({table["code"] for table in opened}) == 10
    assert {table["rounds"] for table in opened} == {3}
    client.delete(f"/api/tables/{opened[1]['id']}").raise_for_status()
    assert [table["name"] for table in open_tables(client, 2)] == ["Table 2", "Table 11"]
    assert open_tables(client, 1, "de")[0]["name"] == "Tisch 1"


def test_if_not_all_of_the_tables_can_open_none_does(client, server, monkeypatch):
    monkeypatch.setattr(limits, "MOST_LOBBIES", 5)
    assert refused(client.post("/api/tables", json={"count": 7})) == (429, "too_many_lobbies")
    server.home.rates.games.most = 10
    assert refused(client.post("/api/tables", json={"count": 4})) == (429, "too_many_new")
    assert client.get("/api/games").json() == []


@pytest.mark.parametrize("count", [0, 21, "7"])
def test_an_impossible_number_of_tables_is_refused(client, count):
    assert refused(client.post("/api/tables", json={"count": count})) == (422, "malformed")


def test_only_its_host_sees_renames_or_closes_a_table(lobby, device):
    host, guest = lobby.host.client, lobby.guest.client
    host.create("Ann", "easy")
    (table,) = tables(host)
    assert table["name"] == "Ann\N{RIGHT SINGLE QUOTATION MARK}s table"
    assert tables(guest) == []
    for other, refusal in (guest, (403, "host_only")), (device(), (404, "no_such_game")):
        assert refused(rename(other, table, "Mine")) == refusal
        assert refused(other.delete(f"/api/tables/{table['id']}")) == refusal
    assert refused(rename(host, table, "x" * 41)) == (422, "name_too_long")
    rename(host, table, " Owls ").raise_for_status()
    assert names(host) == ["Owls"]


def test_a_stream_tells_of_no_other_hosts_table(client, device):
    with following(client) as wait_until:
        wait_until(lambda now: now == [])
        open_tables(device(), 1)
        (own,) = open_tables(client, 1)
        now = wait_until(lambda now: any(table["id"] == own["id"] for table in now))
        assert len(now) == 1


def test_one_stream_follows_every_table_from_opening_to_closing_and_shows_no_tile(client, device):
    with following(client) as wait_until:
        assert wait_until(lambda _: True) == []
        first, second = open_tables(client, 2, open_hands=True)
        wait_until(lambda now: len(now) == 2)
        game = begin(client, second, device(), "Ann", "Bo")
        playing = wait_until(lambda now: now[1]["phase"] == "play")[1]
        assert (playing["away"], playing["awaited"], playing["progress"]) == ([0, 1], [0], 0)
        assert not re.search(r"\d-\d", json.dumps(playing))
        with game.stream(0) as views:
            next(views)
            wait_until(lambda now: now[1]["away"] == [])
        ended = game.finish_round()
        assert wait_until(lambda now: now[1]["phase"] == "finished")[1]["progress"] == 1
        game.rematch()
        now = wait_until(lambda now: len(now) == 2 and now[1]["game"] == 2)[1]
        assert (now["table"], now["code"]) == (second["table"], second["code"])
        outcome = {"number": 1, "totals": ended["totals"], "winners": ended["winners"]}
        assert now["earlier"] == [outcome]
        client.delete(f"/api/tables/{game.id}").raise_for_status()
        wait_until(lambda now: [table["id"] for table in now] == [first["id"]])
    assert game.client.get("/api/games").json() == []


def test_the_results_are_one_workbook_in_which_names_are_text(client, device):
    first, second, _ = open_tables(client, 3)
    rename(client, first, "=1+1\uffff")
    game = begin(client, first, device(), "=SUM(A1)", "007")
    ends = [game.finish_round(), (game := game.rematch()).finish_round()]
    game.rematch()
    begin(client, second, device(), "Cy", "Di")
    book = load_workbook(io.BytesIO(client.get("/api/tables/xlsx").content))
    games, rounds = (list(tab.values)[1:] for tab in book)
    expected = [
        (number, name, end["totals"][seat], seat in end["winners"], end["results"][seat]["best"])
        for number, end in enumerate(ends, start=1)
        for seat, name in enumerate(["=SUM(A1)", "007"])
    ]
    assert games == [
        ("=1+1", number, name, "A person", 1, "yes", total, "yes" if won else "no")
        for number, name, total, won, _ in expected
    ]
    assert rounds == [
        ("=1+1", number, name, "A person", 1, total, best["score"], "no")
        for number, name, total, _, best in expected
    ]
    assert {cell.data_type for tab in book for row in tab for cell in row} == {"s", "n"}


def test_each_printed_card_has_a_name_a_code_and_the_qr_code_that_joins(client, device):
    opened = open_tables(client, 9)
    rename(client, opened[0], "<b>A</b>")
    query = {"address": "http://192.168.1.20:6628/"}
    html = client.get("/print/tables", params=query).text
    assert "&lt;b&gt;A" in html
    assert html.count('class="page"') == 2
    cards = re.findall(r'class="table-card">.*?<path d="(.*?)".*?"code">(\w+)', html, re.DOTALL)
    assert [code for _, code in cards] == [table["code"] for table in opened]
    for path, code in cards:
        rows = qr_code(f"{query['address']}#/join/{code}")
        dark = {(str(x), str(y)) for y, row in enumerate(rows) for x, on in enumerate(row) if on}
        assert set(re.findall(r"M(\d+) (\d+)", path)) == dark
    assert "No table of this device" in device().get("/print/tables", params=query).text
    assert refused(client.get("/print/tables?address=nowhere")) == (422, "malformed")


def test_a_printed_code_still_opens_its_table_six_days_later(client, device, server, monkeypatch):
    (table,) = open_tables(client, 1)
    later = time.time() + 6 * 24 * 60 * 60
    monkeypatch.setattr(invitations, "time", SimpleNamespace(time=lambda: later))
    server.run(server.home.services.rooms.close_lobbies(idle_since=later))
    assert joined(device(), table["code"], name="Ann").id == table["id"]
