import json

import pytest

from collecting_dominoes import DominoError
from collecting_dominoes.app.backups import file as backup_file
from collecting_dominoes.app.store import OvertakenError
from collecting_dominoes.match.record import from_record
from collecting_dominoes.server import guard
from collecting_dominoes.server.storage.store import SqliteStore
from tests.support.api import RemoteGame, open_lobby, refused
from tests.support.games import DATA
from tests.support.sheets import RemoteSheet

SAMPLE = DATA / "formats" / "backup-1.json"


def backup_of(client):
    return json.dumps(client.get("/api/backup").json()["backup"])


def restore(client, file):
    restored = client.post("/api/backup", content=file).raise_for_status().json()
    return restored["games"], restored["sheets"]


def totals(client, kind):
    return sorted(each["totals"] for each in client.get(f"/api/{kind}").json())


def latest_game(client):
    game_id = client.get("/api/games").json()[0]["id"]
    return RemoteGame(client, **client.get(f"/api/games/{game_id}/tokens").json())


def next_round(game):
    game.send("POST", "/rounds", 0, version=game.view()["version"]).raise_for_status()


def score(client, number, *points):
    sheets = client.get("/api/sheets").json()
    sheet = sheets[0] if sheets else client.post("/api/sheets", json={"players": ["A", "B"]}).json()
    RemoteSheet(client, sheet["id"]).round(number, *points).raise_for_status()


def test_a_backup_goes_to_another_device_and_back_without_doubling(device):
    old, new = device(), device()
    old.create("Ann", "keeper").finish_round()
    score(old, 1, 36)
    new.create("Bo", "keeper")
    assert restore(new, backup_of(old)) == (1, 1)
    assert restore(new, backup_of(old)) == restore(old, backup_of(new)) == (0, 0)
    assert totals(new, "games") == sorted([[0, 0], *totals(old, "games")])
    assert totals(new, "sheets") == totals(old, "sheets") == [[36, 0]]


def test_no_tile_of_an_unscored_round_is_in_a_backup(client, server):
    client.create("Ann", "Bo").play_out()
    game = client.create("Ann", "keeper", rounds=2)
    game.finish_round()
    next_round(game)
    saved = client.get("/api/backup").json()
    (kept,) = saved["backup"]["games"]
    walls = [each["wall"].split() for each in kept["content"]["rounds"]]
    assert walls == [list(map(str, server.match(game.id).rounds[0].wall))]
    assert saved["unscored"] == 2


def test_an_older_backup_never_sets_a_game_or_a_sheet_back(client):
    game = client.create("Ann", "keeper", rounds=2)
    game.finish_round()
    score(client, 1, 36)
    older = backup_of(client)
    next_round(game)
    score(client, 1, 18)
    assert restore(client, older) == (0, 0)
    assert (game.view()["round"], totals(client, "sheets")) == (2, [[18, 0]])


def test_a_newer_backup_brings_a_copy_up_to_date(device):
    old, new = device(), device()
    game = old.create("Ann", "keeper", rounds=2)
    game.finish_round()
    score(old, 1, 36)
    restore(new, backup_of(old))
    next_round(game)
    game.finish_round()
    score(old, 1, 18)
    assert restore(new, backup_of(old)) == (1, 1)
    assert (totals(new, "games"), totals(new, "sheets")) == (totals(old, "games"), [[18, 0]])


def test_copies_that_have_each_gone_on_are_both_kept(device):
    old, new = device(), device()
    old.create("Ann", "keeper", rounds=2).finish_round()
    score(old, 1, 36)
    restore(new, backup_of(old))
    for client, points in (new, 4), (old, 18):
        next_round(game := latest_game(client))
        game.finish_round()
        score(client, 2, None, points)
    assert restore(new, backup_of(old)) == (1, 1)
    assert restore(new, backup_of(old)) == (0, 0)
    assert totals(new, "sheets") == [[36, 4], [36, 18]]
    assert restore(device(), backup_of(new)) == (2, 2)


def test_a_game_with_other_seats_never_takes_the_place_of_one_that_is_here(client):
    lobby, backup = open_lobby(client, "Ann"), json.loads(SAMPLE.read_bytes())
    backup["games"][0]["id"] = lobby.id
    assert restore(client, json.dumps(backup)) == (1, 1)
    assert lobby.view()["phase"] == "lobby"


def test_a_sheet_that_changes_while_it_is_restored_is_a_conflict(client, monkeypatch):
    async def overtaken(*_):
        raise OvertakenError("changed_elsewhere")

    monkeypatch.setattr(SqliteStore, "save_sheet", overtaken)
    answer = client.post("/api/backup", content=SAMPLE.read_bytes())
    assert refused(answer) == (409, "changed_elsewhere")


def test_what_is_damaged_in_a_backup_is_counted_and_the_rest_restored(client):
    backup = json.loads(SAMPLE.read_bytes())
    backup["games"][0]["content"]["rounds"][0]["actions"][0] = "keep"
    backup["sheets"].append({**backup["sheets"][0], "id": "f" * 16})
    backup["sheets"][0]["content"] = {"players": ["A", "B"], "rounds": [[None]]}
    restored = client.post("/api/backup", json=backup).json()
    assert (restored["games"], restored["sheets"], restored["damaged"]) == (0, 1, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_of_version_1_opens_whole(client, encoding):
    restore(client, SAMPLE.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert (totals(client, "games"), totals(client, "sheets")) == ([[162, 137]], [[-3, -2]])
    saved, sample = json.loads(backup_of(client)), json.loads(SAMPLE.read_bytes())
    for game in saved["games"] + sample["games"]:
        game["content"] = from_record(game["content"])
    assert saved == sample | {"settings": {}}


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (b"\x89PNG\xff", "not_a_backup"),
        ((DATA / "formats" / "record-1.json").read_bytes(), "not_a_backup"),
        (b'{"format": "collecting-dominoes-backup", "games": [', "not_a_backup"),
        (b'{"format": "collecting-dominoes-backup", "games": 3}', "not_a_backup"),
        (b'{"format": "collecting-dominoes-backup", "version": 99}', "newer_format"),
    ],
    ids=["picture", "record", "cut short", "misshapen", "newer"],
)
def test_a_wrong_file_is_named_as_such(client, file, code):
    assert refused(client.post("/api/backup", content=file)) == (422, code)


def test_a_backup_may_be_larger_than_any_other_file(client):
    assert restore(client, SAMPLE.read_bytes() + b" " * 2 * guard.LARGEST_IMPORT) == (1, 1)


def test_too_large_a_backup_is_refused_where_no_server_stands_guard(monkeypatch):
    monkeypatch.setattr(backup_file, "LARGEST_BACKUP", 100)
    with pytest.raises(DominoError) as raised:
        backup_file.read_backup(SAMPLE.read_bytes())
    assert raised.value.code == "backup_too_large"
