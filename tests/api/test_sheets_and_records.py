from itertools import product

from tests.support.api import refused
from tests.support.games import DATA
from tests.support.sheets import RemoteSheet

RECORD = (DATA / "formats" / "record-2.json").read_text(encoding="utf-8")


def test_any_cell_is_filled_in_corrected_or_emptied(client):
    sheet = RemoteSheet(client)
    for edit in (1, "6-6 6-5"), (1, None, "18"), (2, "7"), (1, None, "−6"), (2, ""):
        view = sheet.round(*edit).json()
    assert (view["totals"], view["leaders"]) == ([4, -6], [0])
    assert sheet.send("DELETE", "/rounds/1").json()["rounds"] == [[None, None]]


def test_a_refused_cell_changes_nothing(client):
    sheet = RemoteSheet(client)
    before = sheet.round(1, "6-4").json()
    assert refused(sheet.round(1, None, "4-6")) == (422, "tile_in_two_hands")
    assert refused(sheet.round(1, None, None, "4-6")) == (422, "no_such_seat")
    for number, method in product([0, 3], ["PUT", "POST"]):
        assert refused(sheet.round(number, "4-6", method=method)) == (422, "no_such_round")
    assert sheet.view() == before


def test_a_sheet_belongs_to_its_device(client, device):
    path, stranger = RemoteSheet(client).path, device()
    assert stranger.get("/api/sheets").json() == []
    for method, route in (
        ("GET", ""),
        ("GET", "/csv"),
        ("DELETE", ""),
        ("DELETE", "/rounds/1?revision=0"),
    ):
        assert refused(stranger.request(method, path + route)) == (404, "no_such_sheet")
    assert client.get("/api/sheets").json()[0]["players"] == ["Ann", "Bo"]


def test_a_failed_import_changes_nothing(client):
    for kind, limit in ("sheets", 5), ("games", 1):
        assert refused(client.post(f"/api/{kind}/import", content=b"A,B\n1,x"))[0] == 422
        too_large = client.post(f"/api/{kind}/import", content=b" " * (limit * 2**20 + 1))
        assert refused(too_large) == (413, "file_too_large")
        assert too_large.json()["message"].endswith(f"The limit is {limit} MB.")
        assert client.get(f"/api/{kind}").json() == []


def test_a_record_comes_out_as_it_went_in_even_from_windows(client):
    data = RECORD.replace("\n", "\r\n").encode("utf-16")
    game_id = client.post("/api/games/import", content=data).json()["id"]
    assert client.get(f"/api/games/{game_id}/record").text == RECORD


def test_an_import_names_the_first_wrong_move(client):
    response = client.post("/api/games/import", content=RECORD.replace('"keep"', '"draw"'))
    assert response.json()["params"].items() >= {"round": 1, "move": 2}.items()


def test_a_wall_leaves_the_server_only_once_its_round_is_scored(client):
    game = client.create("Ann", "keeper", rounds=2)
    assert refused(game.send("GET", "/rounds/1", 0)) == (409, "round_not_scored")
    game.send("POST", "/rounds", 0, version=game.finish_round()["version"])
    assert len(game.send("GET", "/rounds/1", 0).json()["moments"]) == 45
    for route in "/record", "/rounds/2":
        assert refused(game.send("GET", route, 0)) == (409, "round_not_scored")
