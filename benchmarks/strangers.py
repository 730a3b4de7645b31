"""What one table feels on a public server while one address does its worst."""

import asyncio
import multiprocessing
import os
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from benchmarks.neighbours import play
from benchmarks.report import Report
from benchmarks.wire import PUBLIC, Wire, server

CONNECTIONS = 200
SECONDS = 5

FLOODS: dict[str, tuple[str, str, object]] = {
    "new games": ("POST", "/api/games", {"seats": [{}, {}]}),
    "games of experts": ("POST", "/api/games", {"seats": [*[{"bot": "expert"}] * 3, {}]}),
    "hard puzzles": ("GET", "/api/puzzles/4/1", None),
    "the best grouping of 28 tiles": (
        "POST",
        "/api/score",
        {"tiles": " ".join(f"{a}{b}" for a in range(7) for b in range(a + 1)), "best": True},
    ),
    "wrong codes": ("POST", "/api/invitations/look", {"code": "B" * 12}),
    "the page": ("GET", "/", None),
    "the page's files": ("GET", "/page/app.js", None),
    "uploads": ("POST", "/api/sheets/import", "x" * 400_000),
}


def flood(port: int, name: str) -> None:
    """Each request comes from a new device, as soon as the last is answered."""

    async def keep_asking() -> None:
        wire = await Wire.connect(port, address="192.0.2.2")
        wire.takes_refusals = True
        method, path, body = FLOODS[name]
        while True:
            await wire.fetch(method, path, "", body)

    async def all_at_once() -> None:
        await asyncio.gather(*(keep_asking() for _ in range(CONNECTIONS)))

    os.nice(10)  # A real stranger uses their own processor.
    asyncio.run(all_at_once())


async def moves_ms(port: int) -> tuple[float, float]:
    """The median, and the time within which 95% are answered."""
    end = time.monotonic() + SECONDS
    with closing(await Wire.connect(port, address="192.0.2.1")) as wire:
        times = await play(wire, 0.02, lambda: time.monotonic() > end)
    return 1000 * median(times), 1000 * quantiles(times, n=20)[-1]


if __name__ == "__main__":
    report = Report(f"A table's moves on a public server, beside {CONNECTIONS} busy connections")
    for name in FLOODS:
        with (
            tempfile.TemporaryDirectory() as data,
            server(Path(data), *PUBLIC, quiet=True) as (_, port),
        ):
            idle, _slow = asyncio.run(moves_ms(port))
            stranger = multiprocessing.Process(target=flood, args=(port, name))
            stranger.start()
            time.sleep(1)
            busy, slow = asyncio.run(moves_ms(port))
            assert stranger.is_alive()
            stranger.kill()
        label = f"{name}: {idle:.1f} to {busy:.1f} ms, 95% in {slow:.0f}"
        report.add(label, busy / idle, "times", most=3)
    report.finish()
