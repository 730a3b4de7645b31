"""Slow work holds up no other game. A slow job here waits on a pipe, so no test measures time."""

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
from collecting_dominoes.server.sender import Sender, sender
from collecting_dominoes.server.storage import store
from tests.support.api import RemoteGame
from tests.support.games import match_of, scored
from tests.support.servers import run_apart


def as_device(name, job):
    sender.set(Sender(name))
    return asyncio.create_task(job)


def test_a_hint_and_the_expert_wait_for_no_review_puzzle_or_import(server, client):
    async def fill_the_slower_pools(gate):
        runs = [partial(server.home.workers.run, each) for each in ("normal", "low")]
        return [as_device(str(n), run(gate.poll, None)) for run in runs for n in range(10)]

    gate, opener = Pipe(duplex=False)
    with gate, opener:
        held = server.run(fill_the_slower_pools(gate))
        game = client.create("Ann", "expert")
        game.act(0, "draw")
        assert game.send("GET", "/hint", 0).json()
        game.act(0, "keep")
        assert game.finish_round()["phase"] == "finished"
        assert not any(job.done() for job in held)
        server.stop()


def test_one_devices_many_jobs_hold_up_no_other_device():
    async def story(pools, gate, opener):
        greedy = [as_device("greedy", pools.run("normal", gate.poll, None)) for _ in range(10)]
        assert await as_device("modest", pools.run("normal", operator.add, 2, 3)) == 5
        assert not any(job.done() for job in greedy)
        opener.send(None)
        assert all(await asyncio.gather(*greedy))

    with closing(workers.ProcessWorkers()) as pools:
        run_apart(story(pools, *Pipe(duplex=False)))


def test_devices_are_served_in_rotation(monkeypatch):
    async def story(pools):
        order = []

        async def ask(name):
            order.append(await pools.run("normal", str, name))

        await asyncio.gather(*(as_device(name, ask(name)) for name in "aaabbc"))
        return "".join(order)

    monkeypatch.setattr(workers, "PROCESSES", 1)
    with closing(workers.ProcessWorkers()) as pools:
        assert run_apart(story(pools)) == "abcaba"


@pytest.mark.skipif(os.name != "posix", reason="needs niceness")
def test_a_lower_priority_runs_in_a_nicer_process(server):
    pools = server.home.workers
    runs = [partial(pools.run, each) for each in ("inline", "high", "normal", "low")]
    niceness = [server.run(run(os.nice, 0)) for run in runs]
    assert niceness == sorted(set(niceness))


def test_a_pickled_value_is_not_unpacked_on_its_way():
    class Brittle:
        def __reduce__(self):
            return operator.truediv, (1, 0)

    value = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(Pickled(Brittle())))))
    with pytest.raises(ZeroDivisionError):
        value.open()


def test_long_work_leaves_the_servers_process_at_its_own_priority(server, client, monkeypatch):
    taken = []

    def ways(method, path, **options):
        taken.clear()
        client.request(method, path, **options).raise_for_status()
        assert {device for _, device in taken} <= {Device(*client.cookies.values()).id}
        return {priority for priority, _ in taken}

    async def run(priority, work, *args, **kwargs):
        if priority == "inline":
            return work(*args, **kwargs)
        taken.append((priority, sender.get().device))
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(work))(*args, **kwargs)))

    monkeypatch.setattr(server.home.workers, "run", run)
    match = scored(match_of("Ann", "Bo", rounds=30))
    for _ in range(games.SHORT_GAME):
        match = scored(match.deal())
    game = RemoteGame(
        client, **client.post("/api/games/import", content=write_record(match)).json()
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
