"""Many tables on one server: how soon a move reaches the seats, and what it costs the server."""

import asyncio
import resource
import signal
import tempfile
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from pathlib import Path

import psutil
import uvloop

from benchmarks import peer
from benchmarks.players import SEATS, Figures, play
from benchmarks.report import Report
from benchmarks.wire import PUBLIC, Wire, server
from collecting_dominoes.app.identity import Device
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.rooms.stored import encode
from collecting_dominoes.match import Match, Options, Seat
from collecting_dominoes.match.seats import MOST_ROUNDS
from collecting_dominoes.server.storage.database import Database
from collecting_dominoes.server.storage.store import SqliteStore

BOT = "expert"
HEARTBEAT_SECONDS = 10
TABLES = 300


@dataclass
class OurTable:
    port: int
    room: Room
    device: Device
    streams: list[Wire] = field(default_factory=list)
    wire: Wire | None = None

    def __post_init__(self) -> None:
        self._path, self._version = f"/api/games/{self.room.id}", self.room.match.version
        self._tokens = list(map(str, self.room.tokens_for(self.device)))

    async def moves_seen(self, seat: int) -> AsyncIterator[int]:
        self.streams.append(stream := await Wire.connect(self.port, self.device))
        async for version in stream.versions(f"{self._path}/events", self._tokens[seat]):
            yield version - self._version

    async def move(self, number: int, seat: int, action: str) -> None:
        self.wire = self.wire or await Wire.connect(self.port, self.device)
        body = {"version": self._version + number, "action": action}
        await self.wire.fetch("POST", f"{self._path}/actions", self._tokens[seat], body)

    async def send_heartbeats(self, offset: float, until: float) -> None:
        """Each seat in turn says that it is still there, as its page would."""
        await asyncio.sleep(offset * HEARTBEAT_SECONDS / SEATS)
        with closing(await Wire.connect(self.port, self.device)) as wire:
            for token in cycle(self._tokens):
                await wire.send("PUT", f"{self._path}/presence", token)
                if time.perf_counter() + HEARTBEAT_SECONDS / SEATS > until:
                    return
                await asyncio.sleep(HEARTBEAT_SECONDS / SEATS)

    def close(self) -> None:
        for wire in filter(None, [self.wire, *self.streams]):
            wire.close()


async def keep_computers_busy(port: int, until: float) -> None:
    """One person against three computers, who answers them at once."""
    with closing(await Wire.connect(port)) as wire:
        while time.perf_counter() < until:
            game = await wire.ask("POST", "/api/games", body={"seats": [{}, *[{"bot": BOT}] * 3]})
            path, token = f"/api/games/{game['id']}", game["tokens"][0]
            while (view := await wire.ask("GET", path, token))["phase"] == "play":
                if view["legal_actions"]:
                    body = {"version": view["version"], "action": view["legal_actions"][0]}
                    await wire.ask("POST", f"{path}/actions", token, body)
                await asyncio.sleep(0.5)


@dataclass
class Run:
    start_up: float
    moves: Figures
    megabytes: float


def run(
    tables: int,
    moves: int,
    *,
    in_round: int = 1,
    stored_games: int = 0,
    computer_tables: int = 0,
    heartbeats: bool = False,
    flags: Sequence[str] = (),
) -> Run:
    undealt, finished = before_round(in_round), played_out(before_round(1).deal())
    devices = [Device.from_cookie(None) for _ in range(tables)]
    rooms = [Room.hosted_by(device, undealt.deal()) for device in devices]
    others = [Room.hosted_by(Device.from_cookie(None), finished) for _ in range(stored_games)]
    with tempfile.TemporaryDirectory() as folder:
        store(Path(folder), rooms + others)
        began = time.perf_counter()
        with server(Path(folder), *flags) as (process, port):
            start_up, parent = time.perf_counter() - began, psutil.Process(process.pid)
            ours = [OurTable(port, *each) for each in zip(rooms, devices, strict=True)]
            beside = [partial(keep_computers_busy, port)] * computer_tables
            if heartbeats:
                beside += [
                    partial(each.send_heartbeats, at / tables) for at, each in enumerate(ours)
                ]
            figures = uvloop.run(play(parent, ours, moves, beside))
            memory = sum(each.memory_info().rss for each in (parent, *parent.children())) / 1e6
    return Run(start_up, figures, memory)


async def run_peer(tables: int, moves: int) -> Figures:
    with peer.server() as (process, port):
        matches = [await peer.PeerTable.create(port) for _ in range(tables)]
        return await play(psutil.Process(process.pid), matches, moves)


def before_round(number: int) -> Match:
    """A game whose last round is still to be dealt. The first seat will begin it."""
    options = Options(rounds=number, first=(1 - number) % SEATS)
    match = Match.lobby([Seat(auto_group=True)] * SEATS, options)
    for _ in range(number - 1):
        match = played_out(match.deal())
    return match


def played_out(match: Match) -> Match:
    while (seat := match.round.game.to_move) is not None:
        match = match.act(seat, match.round.game.legal_actions()[0])
    return match


def store(folder: Path, rooms: Iterable[Room]) -> None:
    with closing(Database(folder)) as database:
        asyncio.run(SqliteStore(database).save_games(*(encode(room, 0) for room in rooms)))


async def seconds_to_stop(streams: int) -> float:
    with tempfile.TemporaryDirectory() as folder, server(Path(folder)) as (process, port):
        wires = [await Wire.connect(port)]
        for _ in range(streams // SEATS):
            game = await wires[0].ask("POST", "/api/games", body={"seats": [{}] * SEATS})
            for token in game["tokens"]:
                wires.append(await Wire.connect(port))
                await anext(wires[-1].versions(f"/api/games/{game['id']}/events", token))
        began = time.perf_counter()
        process.send_signal(signal.SIGINT)
        process.wait()
        return time.perf_counter() - began


def add_run(report: Report, name: str, result: Run) -> None:
    report.add(f"{name}: start-up", result.start_up, "s")
    report.add(f"{name}: median", result.moves.median_ms, "ms")
    report.add(f"{name}: 99% of moves", result.moves.p99_ms, "ms", most=100)
    report.add(f"{name}: memory", result.megabytes, "MB", most=300)


def main() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(10_000, most_files), most_files))
    report = Report(f"Load: tables of {SEATS} streams, each making a move a second")
    add_run(report, f"{TABLES} tables, with heartbeats", run(TABLES, 20, heartbeats=True))
    add_run(report, "200 tables, 10,000 stored games", run(200, 10, stored_games=10_000))
    add_run(report, f"200 tables, 10 more of {BOT} bots", run(200, 10, computer_tables=10))
    add_run(report, "A school of 500 at one address", run(125, 10, heartbeats=True, flags=PUBLIC))
    report.add("Ctrl-C with 800 streams open", asyncio.run(seconds_to_stop(800)), "s", most=2)

    report.section("The server's processor time for a move")
    ours, theirs = run(TABLES, 20), uvloop.run(run_peer(TABLES, 20))
    report.add(f"{TABLES} tables: ours, on the disk", ours.moves.processor_ms, "ms")
    report.add(f"{TABLES} tables: boardgame.io, in memory", theirs.processor_ms, "ms")
    report.add("As a ratio", ours.moves.processor_ms / theirs.processor_ms, "times", most=2.5)
    report.add("99% of our moves", ours.moves.p99_ms, "ms")
    report.add("99% of boardgame.io's", theirs.p99_ms, "ms")
    first, last = (run(100, 10, in_round=n).moves.processor_ms for n in (1, MOST_ROUNDS))
    report.add(f"100 tables: round {MOST_ROUNDS} against round 1", last / first, "times")
    report.finish()


if __name__ == "__main__":
    main()
