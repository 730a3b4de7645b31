"""Two tabs of the site share one store. Neither hears of the other's writes."""

import asyncio
import json
from contextlib import closing
from functools import partial

from collecting_dominoes.app import Services
from collecting_dominoes.app.identity import Caller, Device
from collecting_dominoes.app.sheets.view import RoundRange
from collecting_dominoes.match import Options, Seat
from collecting_dominoes.server.storage.database import Database
from collecting_dominoes.server.storage.store import SqliteStore
from collecting_dominoes.server.workers import ProcessWorkers
from collecting_dominoes.sheets import Sheet, read_cell
from tests.support.servers import run_apart

ANN = Caller(Device("a" * 64))


def test_changes_that_two_tabs_make_at_once_are_all_kept(tmp_path):
    async def story(one, other):
        game = (await one.games.create(ANN, [Seat(), Seat()], Options()))["id"]
        await other.rooms.find(game)
        await one.rooms.change(game, lambda room: room.with_match(room.match.with_help(0)))
        await other.rooms.change(game, lambda room: room.with_match(room.match.with_help(1)))
        await one.classroom.rename(game, ANN, "Reds")
        room = await one.rooms.find(game)
        assert (room.match.round.helped, room.table.name) == ((True, True), "Reds")

        await one.sheets.create(ANN, ["Ann", "Bo"], None)
        (line,) = await store.sheets_of(ANN.device.id)
        edit = partial(Sheet.with_round, number=1, cells=[read_cell("4")])
        first, second = await asyncio.gather(
            *(tab.sheets.change(line.id, ANN, 0, edit, RoundRange()) for tab in (one, other)),
            return_exceptions=True,
        )
        assert (json.loads(first)["totals"], second.code) == ([4, 0], "stale_sheet")

        await asyncio.gather(
            one.players.save(ANN, "ann", "Ann", "owl"),
            other.players.save(ANN, "bo", "Bo", "cat"),
        )
        assert (await one.players.roster(ANN)).players.keys() >= {"ann", "bo"}

    with closing(Database(tmp_path)) as database, closing(ProcessWorkers()) as workers:
        store = SqliteStore(database)
        run_apart(story(Services(store, workers), Services(store, workers)))
