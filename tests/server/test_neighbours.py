"""A held thought reads a pipe that nobody writes to, so these check order and never time."""

import asyncio
import operator
import os
import pickle
from contextlib import closing
from functools import partial
from multiprocessing import Pipe

import pytest

from collecting_dominoes.app.identity import Device
from collecting_dominoes.app.playing import games
from collecting_dominoes.app.workers import Pickled
from collecting_dominoes.match import write_record
from collecting_dominoes.server import workers
from collecting_dominoes.server.storage import store
from tests.support.api import RemoteGame
from tests.support.games import scored, table_of
from tests.support.servers import run_apart


def as_device(name, thought):
    workers.asker.set(name)
    return asyncio.create_task(thought)


def test_a_hint_and_the_expert_wait_for_no_review_puzzle_or_import(server, client):
    async def fill_the_slower_lanes(gate):
        ways = [partial(server.home.workers.run, each) for each in ("normal", "low")]
        return [as_device(str(n), way(gate.poll, None)) for way in ways for n in range(10)]

    gate, opener = Pipe(duplex=False)
    with gate, opener:
        held = server.run(fill_the_slower_lanes(gate))
        game = client.create("Ann", "expert")
        game.act(0, "draw")
        assert game.send("GET", "/hint", 0).json()
        game.act(0, "keep")
        assert game.finish_round()["phase"] == "finished"
        assert not any(thought.done() for thought in held)
        server.stop()


def test_one_devices_many_thoughts_hold_up_no_other_device():
    async def story(mind, gate, opener):
        greedy = [as_device("greedy", mind.run("normal", gate.poll, None)) for _ in range(10)]
        assert await as_device("modest", mind.run("normal", operator.add, 2, 3)) == 5
        assert not any(thought.done() for thought in greedy)
        opener.send(None)
        assert all(await asyncio.gather(*greedy))

    with closing(workers.ProcessWorkers()) as mind:
        run_apart(story(mind, *Pipe(duplex=False)))


def test_devices_are_served_in_rotation(monkeypatch):
    async def story(mind):
        order = []

        async def ask(name):
            order.append(await mind.run("normal", str, name))

        await asyncio.gather(*(as_device(name, ask(name)) for name in "aaabbc"))
        return "".join(order)

    monkeypatch.setattr(workers, "PROCESSES", 1)
    with closing(workers.ProcessWorkers()) as mind:
        assert run_apart(story(mind)) == "abcaba"


@pytest.mark.skipif(os.name != "posix", reason="needs niceness")
def test_helpers_yield_to_the_server_and_to_those_in_more_haste(server):
    mind = server.home.workers
    ways = [partial(mind.run, each) for each in ("inline", "high", "normal", "low")]
    niceness = [server.run(way(os.nice, 0)) for way in ways]
    assert niceness == sorted(set(niceness))


def test_a_parcel_is_not_unpacked_on_its_way():
    class Brittle:
        def __reduce__(self):
            return operator.truediv, (1, 0)

    parcel = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(Pickled(Brittle())))))
    with pytest.raises(ZeroDivisionError):
        parcel.open()


def test_long_work_leaves_the_servers_process_by_its_own_lane(server, client, monkeypatch):
    taken = []

    def ways(method, path, **options):
        taken.clear()
        client.request(method, path, **options).raise_for_status()
        assert {device for _, device in taken} <= {Device(*client.cookies.values()).id}
        return {way for way, _ in taken}

    async def run(priority, work, *args, **kwargs):
        if priority == "inline":
            return work(*args, **kwargs)
        taken.append((priority, workers.asker.get()))
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(work))(*args, **kwargs)))

    monkeypatch.setattr(server.home.workers, "run", run)
    table = scored(table_of("Ann", "Bo", rounds=30))
    for _ in range(games.SHORT_GAME):
        table = scored(table.deal())
    game = RemoteGame(
        client, **client.post("/api/games/import", content=write_record(table)).json()
    )
    file = "Round,Ann,Bo\n" + "".join(f"{n},{n % 7},{n % 11}\n" for n in range(1, 400))
    sheet = "/api/sheets/" + client.post("/api/sheets/import", content=file).json()["id"]
    server.home.services.rooms.forget(game.id)

    assert ways("GET", game.path) == {"high"}
    assert ways("POST", "/api/hint", json={"tiles": "6-6 6-5"}) == {"high"}
    for path in "/api/puzzles/1/1", "/print/tiles", "/print/worksheet", f"{game.path}/record":
        assert ways("GET", path) == {"normal"}, path
    for path in f"{sheet}/csv", f"{sheet}/xlsx", "/api/backup":
        assert ways("GET", path) == {"low"}, path
    assert ways("POST", "/api/backup", json=client.get("/api/backup").json()["backup"]) == {"low"}
    assert ways("POST", "/api/sheets/preview", content=file) == {"low"}
    assert ways("DELETE", f"{sheet}/rounds/1?revision=0") == {"low"}
    short = client.post("/api/sheets", json={"players": ["Ann", "Bo"]}).json()["id"]
    round_1 = f"/api/sheets/{short}/rounds/1?revision=0"
    assert ways("PUT", round_1, json={"cells": [{"text": "5"}]}) == set()
    lists = "/api/games", "/api/sheets"
    assert [ways("GET", path) for path in lists] == [set(), set()]
    monkeypatch.setattr("collecting_dominoes.app.workers.SHORT_LIST", 0)
    assert [ways("GET", path) for path in lists] == [{"normal"}, {"normal"}]


def test_a_list_that_is_read_in_parts_is_whole_and_in_order(client, monkeypatch):
    monkeypatch.setattr(store, "LINES_AT_ONCE", 2)
    for path, body in ("games", {"seats": [{}, {}]}), ("sheets", {"players": ["Ann", "Bo"]}):
        made = [client.post(f"/api/{path}", json=body).json()["id"] for _ in range(5)]
        assert [line["id"] for line in client.get(f"/api/{path}").json()] == made[::-1]
