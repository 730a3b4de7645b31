"""No stranger can use up a public server, and what strangers leave goes by itself."""

import asyncio
import time
from contextlib import ExitStack

import pytest

from collecting_dominoes.app.errors import LimitError
from collecting_dominoes.server import app, traffic, workers
from collecting_dominoes.server.expiry import delete_expired
from collecting_dominoes.server.sender import Sender, sender
from collecting_dominoes.server.settings import Settings
from collecting_dominoes.server.storage import usage
from collecting_dominoes.server.storage.usage import DAY
from tests.support.api import Client, open_lobby, refused
from tests.support.servers import LiveServer, run_apart

TABLE = {"seats": [{}, {}]}
SHEET = {"players": ["Ann", "Bo"]}


def until_refused(ask):
    """How many were allowed, and why the next was not."""
    for count in range(1000):
        if (answer := ask()).status_code >= 400:
            return count, refused(answer)[1]
    raise AssertionError("nothing was refused")


def as_new_devices(client, path, body):
    def ask():
        client.cookies.clear()
        return client.post(path, json=body)

    return until_refused(ask)


@pytest.mark.parametrize(("path", "body"), [("/api/games", TABLE), ("/api/sheets", SHEET)])
def test_a_device_and_an_address_each_get_a_share_and_a_game_under_way_goes_on(public, path, body):
    server = public(storage_mb=5)
    family, greedy = server.device("2001:db8::1"), server.device("2001:db8::2")
    game = family.create("Ann", "Bo")
    assert until_refused(lambda: greedy.post(path, json=body)) == (25_000 // 4096, "share_used")
    assert as_new_devices(greedy, path, body) == (250_000 // 4096 - 7, "share_used")
    assert game.finish_round()["phase"] == "finished"
    assert server.device("2001:db8:0:1::1").post(path, json=body).status_code == 201


def test_the_whole_store_has_a_cap_on_any_server(tmp_path):
    server = LiveServer(Settings(tmp_path, storage_mb=1))
    with Client(server.url) as client:
        file = ("Ann,Bo\n" + "18,4\n" * 1000).encode()
        assert (
            until_refused(lambda: client.post("/api/sheets/import", content=file))[1]
            == "server_full"
        )
    server.stop()
    assert (tmp_path / "dominoes.sqlite3").stat().st_size <= 10**6


def test_an_address_gets_a_share_of_the_lobbies(public, monkeypatch):
    monkeypatch.setattr(usage, "LOBBIES_AN_ADDRESS", 5)
    monkeypatch.setattr(usage, "LOBBIES_A_DEVICE", 2)
    server = public()
    greedy = server.device()
    assert until_refused(lambda: greedy.post("/api/lobbies", json=TABLE)) == (2, "too_many_lobbies")
    assert as_new_devices(greedy, "/api/lobbies", TABLE) == (3, "too_many_lobbies")
    open_lobby(server.device("192.0.2.2"))


def test_an_address_gets_a_share_of_the_streams(public, monkeypatch):
    monkeypatch.setattr(app, "STREAMS_AN_ADDRESS", 2)
    server = public()
    *held, third = (server.device().create("Ann", "Bo") for _ in range(3))
    with ExitStack() as streams:
        for game in *held, server.device("192.0.2.2").create("Ann", "Bo"):
            streams.enter_context(game.stream(0))
        with third.client.stream("GET", f"{third.path}/events") as answer:
            assert answer.status_code == 429
            answer.read()
        assert refused(answer) == (429, "too_many_streams")


def test_a_device_may_start_only_so_many_games_an_hour(public):
    server = public()
    server.home.rates.new_by_device.most = 3
    client = server.device()
    assert until_refused(lambda: client.post("/api/games", json=TABLE)) == (3, "too_many_new")
    server.device().create("Ann", "Bo")


def test_every_request_waits_in_the_queue_of_its_address(public, monkeypatch):
    client = public().device()
    monkeypatch.setattr(traffic, "MOST_OPEN", 0)
    for path in "/", "/page/app.js", "/api/games":
        assert refused(client.get(path)) == (429, "too_busy")


def test_an_address_has_one_worker_however_many_devices_it_makes_up(monkeypatch):
    running, most = [], []

    async def send(_, work):
        running.append(work)
        most.append(len(running))
        await asyncio.sleep(0)
        running.pop()

    async def ask(pool, device):
        sender.set(Sender(device, "192.0.2.1"))
        await pool.run("normal", print)

    async def ask_all():
        pool = workers.ProcessWorkers()
        await asyncio.gather(*(ask(pool, device) for device in "abc"))
        pool.close()

    monkeypatch.setattr(workers._Pool, "_send", send)
    run_apart(ask_all())
    assert most == [1, 1, 1]


def test_an_address_waits_for_what_it_cost_and_cannot_queue_for_ever(monkeypatch):
    monkeypatch.setattr(traffic, "MOST_OPEN", 3)
    monkeypatch.setattr(traffic, "BURST_SECONDS", 0)
    monkeypatch.setattr(traffic, "REQUEST_SECONDS", 0)
    order, queues = [], traffic.Traffic()

    async def ask(address, size=0):
        async def answer():
            order.append(address)
            time.sleep(0.02)

        try:
            await queues.run(address, size, answer)
        except LimitError:
            order.append(f"not {address}")

    async def ask_all():
        await asyncio.gather(*map(ask, "aaaaab"), ask("c", traffic.MOST_BYTES_OPEN + 1))

    run_apart(ask_all())
    assert order == ["a", "not a", "b", "not c", "a", "a", "a"]


def test_a_request_that_waits_holds_up_no_other_and_can_be_cancelled():
    queues, ends = traffic.Traffic(), []

    async def wait_for_ever():
        try:
            await asyncio.Event().wait()
        finally:
            ends.append("cleaned up")

    async def ask_both():
        waiting = asyncio.create_task(queues.run("a", 0, wait_for_ever))
        await asyncio.sleep(0)
        await queues.run("a", 0, lambda: asyncio.sleep(0))
        waiting.cancel()
        await asyncio.wait([waiting])
        return waiting.cancelled()

    assert (run_apart(ask_both()), ends) == (True, ["cleaned up"])


def stored(client):
    players = client.get("/api/players").json()["players"]
    lists = (client.get(f"/api/{each}").json() for each in ("games", "sheets"))
    return *map(len, lists), sum(each["has_picked"] for each in players)


def leave_things(client):
    client.create("Ann", "easy", first=1).waiting_for_a_person()
    client.create("Ann", "Bo").act(0, "draw")
    client.post("/api/sheets", json=SHEET)
    client.put("/api/players/first", json={"picture": "owl"})
    return client


def test_what_expires_and_when_and_nothing_from_before_the_server_was_public(
    public, tmp_path, monkeypatch
):
    private = LiveServer(Settings(tmp_path))
    with Client(private.url) as before:
        leave_things(before)
    private.stop()
    server = public()
    older, stranger, family, regular = (server.device() for _ in range(4))
    older.cookies = before.cookies
    older.put("/api/players/first", json={"picture": "cat"})
    for client in stranger, family, regular:
        leave_things(client)
    family.create("Ann", "Bo").finish_round()
    now = time.time()
    with monkeypatch.context() as later:
        later.setattr(usage, "time", type("Clock", (), {"time": lambda: now + 50 * DAY}))
        regular.get("/")

    def after(days):
        server.run(delete_expired(server.home.store, server.home.services.rooms, now + days * DAY))
        return [stored(each) for each in (older, stranger, family, regular)]

    assert after(2.9) == [(2, 1, 1), (2, 1, 1), (3, 1, 1), (2, 1, 1)]
    assert after(3.1) == after(89) == [(2, 1, 1), (1, 1, 1), (2, 1, 1), (1, 1, 1)]
    assert after(91) == after(399) == [(2, 1, 1), (0, 0, 0), (2, 1, 1), (1, 1, 1)]
    assert after(401) == [(2, 1, 1), (0, 0, 0), (0, 0, 0), (1, 1, 1)]
    assert after(451) == [(2, 1, 1), *[(0, 0, 0)] * 3]
    assert (
        server.run(
            server.home.database.run(lambda db: db.execute("SELECT * FROM usage").fetchall())
        )
        == []
    )
