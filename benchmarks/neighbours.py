"""What one table feels of the long work that others ask for."""

import asyncio
import json
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from benchmarks.report import Report
from benchmarks.wire import Wire, server
from collecting_dominoes.app.identity import Device
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.service import Rooms
from collecting_dominoes.app.rooms.stored import encode
from collecting_dominoes.match import Match, Options, Seat
from collecting_dominoes.rules.tiles import shuffled_tiles
from collecting_dominoes.server.storage.database import Database
from collecting_dominoes.server.storage.store import SqliteStore
from collecting_dominoes.server.workers import ProcessWorkers

Wish = tuple[str, str]
"""A path and a token."""


async def ask_all(port: int, requests: Iterable[Wish]) -> None:
    """At once. With no cookie, each comes from a device of its own."""

    async def ask(path: str, token: str) -> None:
        with closing(await Wire.connect(port)) as wire:
            await wire.ask("GET", path, token)

    await asyncio.gather(*(ask(*request) for request in requests))


async def new_game(wire: Wire) -> tuple[str, list[str]]:
    game = await wire.ask("POST", "/api/games", body={"seats": [{}, {}]})
    return f"/api/games/{game['id']}", game["tokens"]


async def play(wire: Wire, pause: float, stop: Callable[[], bool]) -> list[float]:
    """How long each move took, in as many games as it takes."""
    times = []
    while not stop():
        path, tokens = await new_game(wire)
        for version, action in zip(range(40), cycle(["draw", "keep"])):
            start, move = time.perf_counter(), {"version": version, "action": action}
            await wire.ask("POST", f"{path}/actions", tokens[version // 2 % 2], move)
            times.append(time.perf_counter() - start)
            await asyncio.sleep(pause)
    return times


async def slowest_move_ms(port: int, neighbours: Awaitable[object]) -> float:
    with closing(await Wire.connect(port)) as wire:
        busy = asyncio.ensure_future(neighbours)
        times = await play(wire, 0.01, busy.done)
        await busy
    return 1000 * max(times)


async def review_of_a_round(wire: Wire) -> Wish:
    path, tokens = await new_game(wire)
    while (view := await wire.ask("GET", path, tokens[0]))["phase"] == "play":
        for later, action in enumerate(["draw", "keep"]):
            move = {"version": view["version"] + later, "action": action}
            await wire.ask("POST", f"{path}/actions", tokens[view["to_move"]], move)
    for token in tokens:
        await wire.ask("PUT", f"{path}/grouping", token, {"groups": {}, "done": True, "round": 1})
    return f"{path}/rounds/1/review/0", tokens[0]


async def hints_ms(port: int) -> tuple[float, float]:
    """The slowest of some hints: alone, and beside ten reviews."""
    with closing(await Wire.connect(port)) as wire:
        review, (path, tokens) = await review_of_a_round(wire), await new_game(wire)
        await wire.ask("POST", f"{path}/actions", tokens[0], {"version": 0, "action": "draw"})

        async def hint() -> float:
            start = time.perf_counter()
            await wire.ask("GET", f"{path}/hint", tokens[0])
            return 1000 * (time.perf_counter() - start)

        await hint()  # The first starts a process.
        alone, beside = [await hint() for _ in range(20)], []
        reviews = asyncio.create_task(ask_all(port, [review] * 10))
        while not reviews.done():
            beside.append(await hint())
            await asyncio.sleep(0.05)
        await reviews
    return max(alone), max(beside)


def move_files(port: int, file: bytes) -> None:
    """Import the longest sheet, take a round out, export it, back it up and restore it."""
    device = build_opener(HTTPCookieProcessor(), ProxyHandler({}))

    def ask(method: str, path: str, body: bytes | None = None) -> bytes:
        with device.open(
            Request(f"http://127.0.0.1:{port}/api/{path}", body, method=method)
        ) as got:
            return bytes(got.read())

    sheet = json.loads(ask("POST", "sheets/import?progress=true", file).splitlines()[-1])["id"]
    ask("DELETE", f"sheets/{sheet}/rounds/1?last=1&revision=0")
    ask("GET", f"sheets/{sheet}/csv")
    backup = ask("GET", "backup")
    ask("POST", "backup", backup[backup.index(b"{", 1) : backup.rindex(b',"unscored"')])


def longest_sheet() -> bytes:
    random = Random(1)
    walls = (list(map(str, shuffled_tiles(random))) for _ in range(10_000))
    rounds = (f"{n},{' '.join(w[:7])},{' '.join(w[7:14])}\n" for n, w in enumerate(walls, start=1))
    return ("Round,Ann,Bo\n" + "".join(rounds)).encode()


async def closing_seconds(count: int) -> float:
    with tempfile.TemporaryDirectory() as data, closing(Database(Path(data))) as database:
        store, lobby = SqliteStore(database), Match.lobby([Seat()], Options())
        rooms = (Room.hosted_by(Device.from_cookie(None), lobby) for _ in range(count))
        await store.save_games(*(encode(room, 0) for room in rooms))
        start = time.perf_counter()
        with closing(ProcessWorkers()) as workers:
            await Rooms(store, workers).close_lobbies(idle_since=1)
        assert not await store.count_lobbies()
        return time.perf_counter() - start


async def main() -> None:
    report = Report("One table, and its neighbours")
    with tempfile.TemporaryDirectory() as data, server(Path(data)) as (_, port):
        report.add("Slowest move, alone", await slowest_move_ms(port, asyncio.sleep(1)), "ms")
        puzzles = ask_all(port, [(f"/api/puzzles/4/{seed}", "") for seed in range(30)])
        slowest = await slowest_move_ms(port, puzzles)
        report.add("Slowest move, beside thirty level 4 puzzles", slowest, "ms", most=100)
        slowest = await slowest_move_ms(port, asyncio.to_thread(move_files, port, longest_sheet()))
        report.add(
            "Slowest move, beside the files of a 10,000-round sheet", slowest, "ms", most=250
        )
        alone, beside = await hints_ms(port)
        report.add("Slowest hint, alone", alone, "ms")
        report.add("Slowest hint, beside ten reviews", beside, "ms", most=250)
    few, many = await closing_seconds(200), await closing_seconds(2000)
    report.add("Closing 200 idle lobbies", few, "s")
    report.add("Closing 2,000", many, "s")
    report.add("How many times as long", many / few, "times", most=13)
    report.finish()


if __name__ == "__main__":
    asyncio.run(main())
