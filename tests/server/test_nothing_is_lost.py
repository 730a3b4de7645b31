import asyncio
import os
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import httpx2
import pytest

from collecting_dominoes.app.identity import Device
from collecting_dominoes.app.rooms import streams
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.stored import encode
from collecting_dominoes.server.storage.database import FILE_NAME, Database
from collecting_dominoes.server.storage.store import SqliteStore
from tests.support.api import Client, RemoteGame, refused
from tests.support.games import match_of
from tests.support.servers import eventually, server_process
from tests.support.terminal import run


def sql(server, statement, *values):
    return server.run(server.home.database.run(lambda db: db.execute(statement, values).fetchall()))


def test_kill_9_at_any_moment_loses_no_acknowledged_move(tmp_path):
    acknowledged, random = {}, Random(1)
    client = Client("http://127.0.0.1")

    def keep_playing():
        with suppress(httpx2.TransportError):
            while True:
                game = client.create("Ann", "medium", "medium")
                acknowledged[game] = []
                while game.waiting_for_a_person()["phase"] == "play":
                    for action in "draw", "keep":
                        acknowledged[game] = game.act(0, action).raise_for_status().json()["events"]

    for _ in range(4):
        with server_process(tmp_path, "--port", "0") as (process, url):
            client.base_url = url
            client.get("/")
            for game, events in acknowledged.items():
                assert game.waiting_for_a_person()["events"][: len(events)] == events
            before = sum(map(len, acknowledged.values()))
            with ThreadPoolExecutor() as pool:
                players = [pool.submit(keep_playing) for _ in range(3)]
                eventually(lambda least=before: sum(map(len, [*acknowledged.values()])) > least)
                time.sleep(random.random() / 3)
                process.kill()
            for player in players:
                player.result()


def test_a_computer_whose_turn_it_was_goes_on_after_a_restart(server, client):
    client.get("/")
    room = Room.hosted_by(Device(*client.cookies.values()), match_of("keeper", "Ann"))
    server.stop()
    with closing(Database(server.settings.data)) as database, ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, SqliteStore(database).save_games(encode(room, 0))).result()
    with server_process(server.settings.data, "--port", "0") as (_, url):
        client.base_url = url
        assert RemoteGame(client, room.id, []).waiting_for_a_person()["hand_sizes"] == [4, 3]


def test_the_same_move_from_many_tabs_at_once_happens_once(client):
    game = client.create("Ann", "Bo")
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda _: game.act(0, "draw", 0).status_code, range(8)))
    assert statuses == [200] + [409] * 7
    assert game.view()["wall_count"] == 21


def test_groupings_sent_at_once_are_all_kept(client):
    game = client.create("Ann", "Bo", "Cy", "Di")
    game.play_out()
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(
                lambda s: game.send("PUT", "/grouping", s, round=1, groups={}, done=True), range(4)
            )
        )
    assert game.view()["phase"] == "finished"


def test_on_a_full_disk_nothing_is_acknowledged_and_play_goes_on_once_there_is_room(server, client):
    game = client.create("Ann", "Bo")
    sql(server, "PRAGMA max_page_count = 1")
    answers = [client.post("/api/games", json={"seats": [{}, {}]}) for _ in range(30)]
    assert refused(answers[-1]) == (503, "disk_full")
    assert len(client.get("/api/games").json()) == 1 + sum(each.is_success for each in answers)
    sql(server, "PRAGMA max_page_count = 100000")
    assert game.act(0, "draw").status_code == 200


def test_a_move_that_cannot_be_saved_did_not_happen(server, client):
    game = client.create("Ann", "Bo")
    before = game.view(0)
    sql(server, "PRAGMA query_only = ON")
    assert refused(game.act(0, "draw")) == (503, "database_unwritable")
    assert game.view(0) == before


def test_a_commit_waits_for_the_disk(server):
    assert sql(server, "PRAGMA synchronous") == [(2,)]


@pytest.mark.parametrize(
    "content", [b"my shopping list" * 100, b"SQLite format 3\0" + b"\xff" * 999]
)
def test_a_damaged_database_is_reported_and_left_as_it_is(tmp_path, content):
    (tmp_path / FILE_NAME).write_bytes(content)
    result = run("serve", "--no-browser", "--port", 0, "--data", tmp_path)
    assert result.returncode == 2
    assert "is damaged" in result.stderr
    assert (tmp_path / FILE_NAME).read_bytes() == content


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 99")
    assert "newer release" in run("serve", "--no-browser", "--port", 0, "--data", tmp_path).stderr


def test_one_damaged_game_does_not_stop_the_others_and_can_be_deleted(server, client):
    damaged, sound = client.create("Ann", "Bo"), client.create("Ann", "Bo")
    spoil = "UPDATE games SET record = '{}', summary = '{', bot_to_move = 1 WHERE id = ?"
    sql(server, spoil, damaged.id)
    server.restart()
    assert refused(damaged.send("GET", "", 0)) == (503, "game_damaged")
    assert sound.act(0, "draw").status_code == 200
    assert [game["phase"] for game in client.get("/api/games").json()] == ["play", "damaged"]
    assert damaged.send("DELETE").status_code == 204


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_ends_open_streams_and_stops_the_server_cleanly(tmp_path):
    with server_process(tmp_path, "--port", "0") as (process, url), Client(url) as client:
        with client.create("Ann", "Bo").stream(0) as views:
            next(views)
            process.send_signal(signal.SIGINT)
            assert list(views) == []
        assert (process.wait(30), process.stderr.read()) == (0, "")


def test_a_quiet_stream_has_a_heartbeat(client, server, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.01)
    server.restart()
    with client.stream("GET", client.create("Ann", "Bo").path + "/events") as events:
        assert any(line == ": heartbeat" for line in events.iter_lines())
