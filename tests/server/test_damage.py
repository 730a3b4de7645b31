import json
import os
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from random import Random

import pytest

from collecting_dominoes.app import Services
from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.identity import Caller, Device
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.sheets.binder import Binder
from collecting_dominoes.app.sheets.service import Asked
from collecting_dominoes.match import Options, Seat
from collecting_dominoes.server.storage.database import FILE_NAME, Database
from collecting_dominoes.server.storage.mending import mend
from collecting_dominoes.server.storage.pages import PAGE_SIZE, Pages
from collecting_dominoes.server.storage.store import SqliteStore
from collecting_dominoes.sheets import Sheet, read_cell
from tests.support.api import refused
from tests.support.games import scored, table_of
from tests.support.servers import run_apart

ANN = Caller(Device.from_cookie(None))
OVERFLOW, TABLE_LEAF = 0, 13


class Here:
    async def run(self, priority, work, *args):
        return work(*args)


@asynccontextmanager
async def house_in(folder):
    with closing(Database(folder)) as database:
        await database.run(lambda db: db.execute("PRAGMA synchronous = OFF"))
        yield Services(SqliteStore(database), Here())


async def furnish(folder):
    async with house_in(folder) as services:
        long = scored(table_of("Ann", "Bo", rounds=20))
        for _ in range(9):
            long = scored(long.deal())
        for table in [long, *[table_of("Ann", "Bo")] * 8]:
            await services.rooms.open(Room.hosted_by(ANN.device, table))
        await services.lobbies.open(ANN, [Seat()], Options())
        for rounds in 1, 60:
            sheet = Sheet.for_players(["Ann", "Bo"]).with_rounds([(read_cell("9"),) * 2] * rounds)
            await services.sheets.add(ANN, Binder.of(sheet))
        await services.players.describe(ANN, "ann", "Ann", table_of("Ann", "Bo").seats[0].picture)
        gone = [await services.rooms.open(Room.hosted_by(ANN.device, long)) for _ in range(2)]
        for room in gone:
            await services.games.delete(room.id, ANN)


async def contents(folder):
    """All that is listed. What does not open is deleted, and is none here."""
    async with house_in(folder) as services:
        found = {ANN.device.id: (await services.players.roster(ANN)).players.get("ann")}
        for game in json.loads(await services.games.of(ANN)):
            try:
                found[game["id"]] = room = await services.rooms.find(game["id"])
                assert not room.table.code or await services.rooms.with_code(room.table.code)
            except StorageError:
                found[game["id"]] = await services.games.delete(game["id"], ANN)
        for sheet in json.loads(await services.sheets.of(ANN)):
            try:
                found[sheet["id"]] = json.loads(await services.sheets.view(Asked(sheet["id"], ANN)))
            except StorageError:
                found[sheet["id"]] = await services.sheets.delete(sheet["id"], ANN)
        return found


@pytest.mark.parametrize(
    "rubbish", [bytes(PAGE_SIZE), Random(1).randbytes(PAGE_SIZE)], ids=["0", "?"]
)
def test_whichever_page_is_damaged_only_what_was_on_it_is_lost(tmp_path, rubbish, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    run_apart(furnish(tmp_path))
    sound, whole = (tmp_path / FILE_NAME).read_bytes(), run_apart(contents(tmp_path))
    assert all(whole.values())
    for start in range(0, len(sound), PAGE_SIZE):
        (folder := tmp_path / str(start)).mkdir()
        page, damaged = (
            sound[start:][:PAGE_SIZE],
            sound[:start] + rubbish + sound[start + PAGE_SIZE :],
        )
        (folder / FILE_NAME).write_bytes(damaged)
        assert (mend(folder) or folder / FILE_NAME).read_bytes() == damaged
        assert mend(folder) is None
        found = run_apart(contents(folder))
        lost = {key for key in whole if found[key] is None}
        assert {key: found[key] for key in whole} == whole | dict.fromkeys(lost), start
        assert found.keys() == whole.keys() or start == 0
        if page[0] == TABLE_LEAF:
            assert all(key.encode() in page for key in lost), start
        else:
            assert len(lost) <= (page[0] == OVERFLOW), start


def test_rows_of_any_length_are_read_from_pages_as_sql_reads_them(tmp_path):
    rows = [("é" * size, (-3) ** (size % 39), size / 7) for size in range(0, 9000, 17)]
    with closing(sqlite3.connect(tmp_path / "rows")) as db, db:
        db.execute("PRAGMA secure_delete = OFF")
        db.execute("CREATE TABLE things (text, number, fraction)")
        db.executemany("INSERT INTO things VALUES (?, ?, ?)", [*rows, *[("gone", 0, 0)] * 2000])
        db.execute("DELETE FROM things WHERE text = 'gone'")
    assert sorted(Pages((tmp_path / "rows").read_bytes()).rows()) == rows


def spoil(file, table):
    with closing(sqlite3.connect(file)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (number,) = db.execute(query, [table]).fetchone()
    with file.open("r+b") as pages:
        pages.seek((number - 1) * PAGE_SIZE)
        pages.write(b"\xff" * PAGE_SIZE)


def test_a_server_starts_on_a_damaged_file_and_says_where_it_is_kept(server, client, caplog):
    game = client.create("Ann", "Bo")
    server.stop()
    spoil(server.settings.data / FILE_NAME, "games")
    server.start()
    (kept,) = server.settings.data.glob("damaged-*")
    assert str(kept) in caplog.text
    assert [line["phase"] for line in client.get("/api/games").json()] == ["damaged"]
    assert refused(game.send("GET", "", 0)) == (503, "game_damaged")
    assert game.send("DELETE").status_code == 204
    assert client.create("Ann", "Bo").act(0, "draw").status_code == 200


@pytest.mark.parametrize("page", [0, 1])
def test_moves_that_a_killed_server_left_in_the_log_are_salvaged_too(server, client, page):
    server.stop()
    server.start()
    game, data = client.create("Ann", "Bo"), server.settings.data
    game.act(0, "draw")
    shutil.copytree(
        data, killed := data / "killed", ignore=shutil.ignore_patterns("killed", "*-shm")
    )
    server.stop()
    with (killed / FILE_NAME).open("r+b") as file:
        file.seek(page * (file.seek(0, os.SEEK_END) - PAGE_SIZE))
        file.write(b"\xff" * PAGE_SIZE)
    assert mend(killed)
    shutil.copy(killed / FILE_NAME, data)
    server.start()
    assert game.view()["version"] == 1
