import time

import pytest

from collecting_dominoes.app.trash.service import KEPT_SECONDS
from tests.support.api import accept, refused
from tests.support.sheets import RemoteSheet


def deleted(client):
    return client.get("/api/deleted").json()


def undo(client, at=0):
    return client.post(f"/api/deleted/{deleted(client)[at]['id']}/undo")


def points(sheet):
    return [[cell and cell["points"] for cell in row] for row in sheet.view()["rounds"]]


@pytest.fixture
def sheet(client):
    sheet = RemoteSheet(client)
    for number in 1, 2, 3:
        sheet.round(number, number, 10 * number).raise_for_status()
    return sheet


def test_a_game_comes_back_after_a_restart_and_its_token_works(server, client, device):
    game = client.create("Ann", "Bo")
    game.act(0, "draw")
    game.send("DELETE").raise_for_status()
    server.restart()
    (entry,) = deleted(client)
    assert (entry["kind"], [each["name"] for each in entry["people"]]) == ("game", ["Ann", "Bo"])
    path = f"/api/deleted/{entry['id']}/undo"
    assert refused(device().post(path)) == (404, "no_such_deletion")
    client.post(path).raise_for_status()
    assert game.act(0, "keep").json()["hand_sizes"] == [4, 3]
    assert refused(client.post(path)) == (404, "no_such_deletion")


@pytest.mark.parametrize("which", [0, 1])
def test_either_game_of_a_table_comes_back_without_harming_the_other(client, which):
    first = client.create("Ann", "keeper")
    first.finish_round()
    games = first, first.rematch()
    games[which].send("DELETE").raise_for_status()
    undo(client).raise_for_status()
    assert [game.view()["phase"] for game in games] == ["finished", "play"]


@pytest.mark.lan
def test_a_closed_table_comes_back_with_its_printed_code(client, device):
    (table,) = client.post("/api/tables", json={"count": 1}).json()
    client.delete(f"/api/tables/{table['id']}").raise_for_status()
    assert [(each["kind"], each["name"]) for each in deleted(client)] == [("table", "Table 1")]
    undo(client).raise_for_status()
    assert accept(device(), table["code"], name="Bo").json()["id"] == table["id"]


def test_a_round_waits_for_its_sheet_to_come_back(client, sheet):
    sheet.send("DELETE", "/rounds/2")
    sheet.send("POST", "/players", name="Cy")
    client.delete(sheet.path)
    assert refused(undo(client, 1)) == (404, "sheet_deleted")
    for _ in range(2):
        undo(client).raise_for_status()
    assert points(sheet) == [[1, 10, None], [2, 20, None], [3, 30, None]]


@pytest.mark.parametrize("written", ["", 99])
def test_a_score_finds_its_round_though_an_earlier_one_has_gone(client, sheet, written):
    sheet.round(3, written)
    sheet.send("DELETE", "/rounds/1")
    undo(client, 1).raise_for_status()
    assert points(sheet) == [[2, 20], [3, 30]]


def test_a_score_whose_round_has_gone_gets_a_new_one(client, sheet):
    sheet.round(2, "")
    sheet.send("DELETE", "/rounds/2")
    undo(client, 1).raise_for_status()
    assert points(sheet) == [[1, 10], [2, None], [3, 30]]


def test_filling_in_and_a_refused_change_delete_nothing(client, sheet):
    assert refused(sheet.round(1, 5, query="?revision=0")) == (409, "stale_sheet")
    assert deleted(client) == []


def test_a_player_takes_their_own_games_and_no_others_and_brings_them_back(client):
    for key, name in ("first", "Ann"), ("b", "Bo"):
        client.put(f"/api/players/{key}", json={"name": name, "picture": "fox"})
    client.patch("/api/players/first", json={"stars": {"1/1": 3}})
    own = {client.create("Annie", "easy", player="first").id, client.create("Ann", "easy").id}
    others = {client.create("Bo", "easy").id, client.create("Ann", "Bo").id}
    client.delete("/api/players/first").raise_for_status()
    assert {game["id"] for game in client.get("/api/games").json()} == others
    undo(client).raise_for_status()
    _, ann = client.get("/api/players").json()["players"]
    assert (ann["name"], ann["stars"]) == ("Ann", {"1/1": 3})
    assert {g["id"] for g in client.get("/api/games").json() if g["player"] == ann["id"]} == own


def test_it_is_forgotten_after_thirty_days(server, client, sheet):
    client.delete(sheet.path)
    for later, count in (KEPT_SECONDS - 60, 1), (KEPT_SECONDS + 60, 0):
        server.run(server.home.services.trash.forget_old(time.time() + later))
        assert len(deleted(client)) == count
