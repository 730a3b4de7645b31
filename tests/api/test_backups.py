import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from collecting_dominoes.app.backups import file as backup_file
from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.store import StaleWriteError
from collecting_dominoes.match.record import from_record
from collecting_dominoes.server import guard
from collecting_dominoes.server.storage.store import SqliteStore
from collecting_dominoes.sheets import Sheet
from tests.support.api import Client, RemoteGame, open_lobby, refused
from tests.support.errors import refusal
from tests.support.games import DATA
from tests.support.servers import eventually, server_process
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
    assert restore(new, backup_of(old)) == (0, 0)
    assert restore(old, backup_of(new)) == (1, 0)
    assert totals(new, "games") == totals(old, "games")
    assert totals(new, "sheets") == totals(old, "sheets") == [[36, 0]]


def test_a_half_played_lesson_and_match_are_in_a_backup(device):
    old, new = device(), device()
    old.put("/api/players/a", json={"name": "Ann", "picture": "owl"})
    old.post("/api/journey/stops/meadow-5/games", json={"seat": {}, "player": "a"})
    latest_game(old).act(0, "draw").raise_for_status()
    drawn = latest_game(old).view(0)["drawn"]
    old.post("/api/lessons").raise_for_status()
    assert restore(new, backup_of(old)) == (2, 0)
    lesson = latest_game(new)
    assert lesson.view(0)["lesson"]
    lesson.send("DELETE")
    match, (ann,) = latest_game(new).view(0), new.get("/api/players").json()["players"]
    assert (match["drawn"], match["stop"], match["player"]) == (drawn, "meadow-5", ann["id"])


@pytest.mark.lan
def test_no_hidden_tile_of_another_device_is_in_a_backup(begun):
    for member in begun.host, begun.guest, begun.tv:
        saved = member.client.get("/api/backup").json()
        assert (saved["backup"]["games"], saved["unscored"]) == ([], 1)


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("PUT", "/rounds/2", {"cells": [{"text": "18"}]}),
        ("PUT", "/rounds/2", {"cells": [{"text": ""}]}),
        ("DELETE", "/rounds/2", {}),
        ("PUT", "/players", {"players": ["Ann", "B"]}),
        ("POST", "/players", {"name": "C"}),
        ("PUT", "/scoring", {"scoring": "own"}),
    ],
)
def test_an_older_backup_undoes_no_later_change(client, method, route, body):
    for number in 1, 2:
        score(client, number, 36, 4)
    older, sheet = backup_of(client), RemoteSheet(client, client.get("/api/sheets").json()[0]["id"])
    changed = sheet.send(method, route, **body).raise_for_status().json()
    restore(client, older)
    assert sheet.view() == changed
    assert restore(client, older) == (0, 0)


def test_the_forks_of_two_devices_both_arrive_whichever_is_older(device):
    a, x, y = device(), device(), device()
    score(a, 1, 1, 2)
    for client, points in (x, 40), (y, 60):
        restore(client, backup_of(a))
        score(client, 2, points, points + 1)
    for client in y, x:
        assert restore(a, backup_of(client)) == (0, 1)
    assert totals(a, "sheets") == [[41, 43], [61, 63]]


def test_a_newer_backup_brings_a_copy_up_to_date(device):
    old, new = device(), device()
    game = old.create("Ann", "keeper", rounds=2)
    game.finish_round()
    score(old, 1, 36)
    restore(new, backup_of(old))
    next_round(game)
    game.finish_round()
    score(old, 2, 18)
    assert restore(new, backup_of(old)) == (1, 1)
    assert (totals(new, "games"), totals(new, "sheets")) == (totals(old, "games"), [[54, 0]])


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


def kept(answer):
    error = answer.json()["params"]
    return *refused(answer), error["cause"], error["players"], error["games"], error["sheets"]


@pytest.mark.parametrize(
    ("status", "failure"),
    [(409, StaleWriteError("changed_elsewhere")), (503, StorageError("disk_full"))],
)
def test_a_restore_that_cannot_save_one_thing_keeps_the_rest_and_says_so(
    client, monkeypatch, status, failure
):
    async def fail(*_):
        raise failure

    with monkeypatch.context() as patch:
        patch.setattr(SqliteStore, "save_games", fail)
        answer = client.post("/api/backup", content=SAMPLE.read_bytes())
    assert kept(answer) == (status, "restore_stopped", failure.code, 1, 0, 1)
    assert restore(client, SAMPLE.read_bytes()) == (1, 0)


def test_a_player_too_many_stops_nothing_else(client):
    backup = json.loads(SAMPLE.read_bytes())
    backup["players"] = [{"name": str(number)} for number in range(41)]
    answer = client.post("/api/backup", json=backup)
    assert kept(answer) == (429, "restore_stopped", "too_many_players", 40, 1, 1)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_server_that_is_stopped_during_a_restore_says_what_it_kept(tmp_path):
    backup = json.loads(SAMPLE.read_bytes())
    backup["games"] = [{**backup["games"][0], "id": f"{number:016x}"} for number in range(3000)]
    with (
        server_process(tmp_path, "--port", "0") as (process, url),
        Client(url) as client,
        ThreadPoolExecutor() as thread,
    ):
        client.get("/api/games")
        answer = thread.submit(client.post, "/api/backup", json=backup)
        seen = eventually(lambda: len(client.get("/api/games").json()))
        process.terminate()
        *error, _, games, _ = kept(answer.result())
    assert error == [503, "restore_stopped", "server_stopping"]
    assert seen <= games < 3000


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
    assert contents(backup_of(client)) == contents(SAMPLE.read_bytes())


def test_a_backup_of_version_2_opens_whole(client):
    sample = SAMPLE.with_name("backup-2.json").read_bytes()
    restore(client, sample)
    assert json.loads(backup_of(client)) == json.loads(sample) | {
        "cards": [],
        "works": [],
        "settings": {},
    }


def contents(text):
    backup = backup_file.read_backup(text)
    games = [(game.id, game.updated, from_record(game.content)) for game in backup.games]
    return games, [Sheet.from_backup(sheet.content) for sheet in backup.sheets], backup.players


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
    assert refusal(backup_file.read_backup, SAMPLE.read_bytes()).code == "file_too_large"
