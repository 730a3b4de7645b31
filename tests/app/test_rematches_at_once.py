"""A table that is asked for two changes at the same moment."""

import asyncio
from contextlib import closing

import pytest

from collecting_dominoes.app import Services
from collecting_dominoes.app.identity import Caller, Device
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.server.storage.database import Database
from collecting_dominoes.server.storage.store import SqliteStore
from collecting_dominoes.server.workers import ProcessWorkers
from tests.support.games import match_of, scored
from tests.support.servers import run_apart

ANN = Caller(Device("a" * 64))


@pytest.fixture
def services(tmp_path):
    with closing(Database(tmp_path)) as database, closing(ProcessWorkers()) as workers:
        yield Services(SqliteStore(database), workers)


async def finished_games(services, count):
    games = [(await services.rooms.open(Room.hosted_by(ANN.device, match_of("Ann", "Bo")))).id]
    while True:
        await services.rooms.change(games[-1], lambda room: room.with_match(scored(room.match)))
        if len(games) == count:
            return games
        games.append((await services.games.rematch(games[-1], ANN))["id"])


@pytest.mark.parametrize("order", [(1, 2), (2, 1), (1, 3), (3, 2, 1), (2, 3, 1)], ids=str)
def test_games_deleted_together_leave_the_others_joined(services, order):
    async def story():
        games = await finished_games(services, 5)
        await asyncio.gather(*(services.games.delete(games[at], ANN) for at in order))
        assert (await services.rooms.latest(games[0])).id == games[-1]

    run_apart(story())


def test_a_rematch_asked_for_as_the_last_is_deleted_stays_at_the_table(services):
    async def story():
        first, second = await finished_games(services, 2)
        services.rooms.forget(first)  # So the rematch waits for the store too.
        _, new = await asyncio.gather(services.rooms.delete(second), services.rooms.rematch(first))
        assert (await services.rooms.latest(first)).id == new.id != second

    run_apart(story())


def test_a_change_asked_for_during_a_rematch_is_made_to_the_new_game(services):
    async def story():
        (first,) = await finished_games(services, 1)
        renaming = services.classroom.rename(first, ANN, "Reds")
        new, _ = await asyncio.gather(services.rooms.rematch(first), renaming)
        assert (await services.rooms.find(new.id)).table.name == "Reds"

    run_apart(story())
