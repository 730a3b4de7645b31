"""Jobs that wait together share one commit, but each succeeds or fails on its own."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.server.storage.database import FILE_NAME


def adding(*names):
    rows = [(name, 1, "{}") for name in names]
    return lambda db: db.executemany("INSERT INTO rosters VALUES (?, ?, ?)", rows).rowcount


def together(server, *jobs):
    async def run_all():
        return await asyncio.gather(*map(server.home.database.run, jobs), return_exceptions=True)

    return server.run(run_all())


def committed(server):
    with closing(sqlite3.connect(server.settings.data / FILE_NAME)) as db:
        return [name for (name,) in db.execute("SELECT device FROM rosters ORDER BY device")]


def test_jobs_that_wait_together_are_committed_once(server):
    statements = []
    together(server, lambda db: db.set_trace_callback(statements.append))
    assert together(server, adding("a"), adding("b", "c"), adding("d")) == [1, 2, 1]
    assert (statements.count("COMMIT"), committed(server)) == (1, ["a", "b", "c", "d"])


def test_a_job_that_fails_leaves_nothing_and_spoils_no_other(server):
    first, twice, *rest = together(server, adding("a"), adding("b", "a"), adding("c"), adding("d"))
    assert (first, type(twice), rest) == (1, StorageError, [1, 1])
    assert committed(server) == ["a", "c", "d"]


@pytest.mark.parametrize("names", [("b",), ("b", "b")])
def test_a_caller_that_stops_waiting_holds_up_no_other(server, names):
    async def with_one_cancelled():
        jobs = adding(*names), adding("a")
        gone, staying = (asyncio.create_task(server.home.database.run(job)) for job in jobs)
        await asyncio.sleep(0)
        gone.cancel()
        return await staying

    assert server.run(with_one_cancelled()) == 1


def test_a_commit_empties_the_drives_own_cache_on_macos(server):
    assert together(server, lambda db: db.execute("PRAGMA fullfsync").fetchall()) == [[(1,)]]
