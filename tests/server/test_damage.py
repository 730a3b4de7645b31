"""A damaged database is set aside, and rebuilt from what can be read and from the recent copy."""

import json
import os
import re
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from random import Random

import pytest

from collecting_dominoes.app import Services
from collecting_dominoes.app.errors import StorageError
from collecting_dominoes.app.identity import Caller, Device
from collecting_dominoes.app.rooms.room import Room
from collecting_dominoes.app.sheets.stored import encode
from collecting_dominoes.app.sheets.view import RoundRange
from collecting_dominoes.match import Options, Seat
from collecting_dominoes.server.storage import recent_copy
from collecting_dominoes.server.storage.database import FILE_NAME, Database
from collecting_dominoes.server.storage.recent_copy import COPY_NAME
from collecting_dominoes.server.storage.repair import repair
from collecting_dominoes.server.storage.store import SqliteStore
from collecting_dominoes.sheets import Sheet, read_cell
from tests.support.api import refused
from tests.support.games import DATA, match_of, scored
from tests.support.homes import InlineWorkers
from tests.support.servers import eventually, run_apart

ANN = Caller(Device.from_cookie(None))
PAGE_SIZE = 4096


@asynccontextmanager
async def services_in(folder):
    with closing(Database(folder)) as database:
        await database.run(lambda db: db.execute("PRAGMA synchronous = OFF"))
        yield Services(SqliteStore(database), InlineWorkers())


async def fill(folder):
    async with services_in(folder) as services:
        long = scored(match_of("Ann", "Bo", rounds=20))
        for _ in range(9):
            long = scored(long.deal())
        for match in [long, *[match_of("Ann", "Bo")] * 8]:
            await services.rooms.open(Room.hosted_by(ANN.device, match))
        await services.lobbies.open(ANN, [Seat()], Options())
        for rounds in 1, 60:
            sheet = Sheet.for_players(["Ann", "Bo"]).with_rounds([(read_cell("9"),) * 2] * rounds)
            await services.sheets.add(ANN, encode(sheet))
        await services.players.save(ANN, "ann", "Ann", match_of("Ann", "Bo").seats[0].picture)
        gone = [await services.rooms.open(Room.hosted_by(ANN.device, long)) for _ in range(2)]
        for room in gone:
            await services.games.delete(room.id, ANN)


async def contents(folder):
    """All that is listed, by its id. What does not open is None."""
    async with services_in(folder) as services:
        found = {ANN.device.id: (await services.players.roster(ANN)).players.get("ann")}
        for game in await services.rooms.listed(ANN.device):
            try:
                found[game.id] = room = await services.rooms.find(game.id)
                assert not room.table.code or await services.rooms.with_code(room.table.code)
            except StorageError:
                found[game.id] = None
        for sheet in json.loads(await services.sheets.listed(ANN)):
            try:
                found[sheet["id"]] = await services.sheets.view(sheet["id"], ANN, RoundRange())
            except StorageError:
                found[sheet["id"]] = None
        return found


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    run_apart(fill(folder := tmp_path_factory.mktemp("filled")))
    whole = run_apart(contents(folder))
    assert len(whole) == 13
    assert all(whole.values())
    return folder, whole


def each_page_damaged(filled_folder, tmp_path, rubbish):
    intact = (filled_folder / FILE_NAME).read_bytes()
    for start in range(0, len(intact), PAGE_SIZE):
        folder = shutil.copytree(filled_folder, tmp_path / str(start // PAGE_SIZE))
        (folder / FILE_NAME).write_bytes(intact[:start] + rubbish + intact[start + PAGE_SIZE :])
        yield folder


@pytest.mark.parametrize(
    "rubbish", [bytes(PAGE_SIZE), Random(1).randbytes(PAGE_SIZE)], ids=["zeros", "noise"]
)
def test_whichever_page_is_damaged_nothing_in_the_copy_is_lost(filled, tmp_path, rubbish):
    for folder in each_page_damaged(filled[0], tmp_path, rubbish):
        damaged = (folder / FILE_NAME).read_bytes()
        assert (repair(folder) or folder / FILE_NAME).read_bytes() == damaged
        assert repair(folder) is None
        assert run_apart(contents(folder)) == filled[1], folder.name


def test_without_a_copy_what_is_lost_is_reported_and_listed_as_damaged(filled, tmp_path, caplog):
    _, *folders = each_page_damaged(filled[0], tmp_path, bytes(PAGE_SIZE))
    for folder in folders:
        (folder / COPY_NAME).unlink()
        caplog.clear()
        repair(folder)
        assert repair(folder) is None
        found = run_apart(contents(folder))
        lost = {key for key in found if found[key] is None}
        assert found == filled[1] | dict.fromkeys(lost), folder.name
        assert bool(re.search("Lost .*: [1-9].*other", caplog.text)) == bool(lost)
        assert len(lost) < len(found)


@pytest.mark.parametrize("size", [0, 100, 10 * PAGE_SIZE + 7, -PAGE_SIZE])
def test_a_file_that_is_cut_short_is_filled_in_from_the_copy(filled, tmp_path, size):
    file = shutil.copytree(filled[0], tmp_path / "data") / FILE_NAME
    file.write_bytes(file.read_bytes()[:size])
    assert repair(file.parent)
    assert run_apart(contents(file.parent)) == filled[1]


def damage(file, table):
    with closing(sqlite3.connect(file)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (number,) = db.execute(query, [table]).fetchone()
    with file.open("r+b") as pages:
        pages.seek((number - 1) * PAGE_SIZE)
        pages.write(b"\xff" * PAGE_SIZE)


def test_a_server_starts_on_a_damaged_file_and_says_what_is_older_or_lost(server, client, caplog):
    data = server.settings.data
    older, deleted = client.create("Ann", "Bo"), client.create("Ann", "Bo")
    server.stop()
    copy = (data / COPY_NAME).read_bytes()
    server.start()
    older.act(0, "draw")
    deleted.send("DELETE")
    newer = client.create("Ann", "Bo")
    client.post("/api/sheets", json={"players": ["Ann", "Bo"]})
    server.stop()
    (data / COPY_NAME).write_bytes(copy)
    damage(data / FILE_NAME, "games")
    server.start()

    (kept,) = data.glob("damaged-*")
    assert str(kept) in caplog.text
    assert "Read in full (games: 0, score sheets: 1," in caplog.text
    assert "without any later changes (games: 1, score sheets: 0," in caplog.text
    assert "Lost (games: 1, score sheets: 0," in caplog.text
    assert [line["phase"] for line in client.get("/api/games").json()] == ["play", "damaged"]
    assert older.view()["version"] == 0
    assert refused(newer.send("GET", "", 0)) == (503, "game_damaged")
    assert newer.send("DELETE").status_code == 204
    assert client.create("Ann", "Bo").act(0, "draw").status_code == 200


def test_a_damaged_database_of_the_release_before_is_repaired_and_then_migrated(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript((DATA / "formats" / "database-2-long-sheet.sql").read_text("utf-8"))
    damage(tmp_path / FILE_NAME, "codes")
    assert repair(tmp_path)
    with closing(Database(tmp_path)) as database:
        saved = run_apart(SqliteStore(database).sheet("00000000000000aa"))
    assert Sheet.model_validate_json(saved.sheet).totals[0] == sum(range(61))


def test_moves_that_a_killed_server_left_in_the_log_are_recovered_too(server, client):
    server.restart()
    game, data = client.create("Ann", "Bo"), server.settings.data
    game.act(0, "draw")
    (killed := data / "killed").mkdir()
    for name in FILE_NAME, f"{FILE_NAME}-wal":
        shutil.copy(data / name, killed)
    server.stop()
    with (killed / FILE_NAME).open("r+b") as file:
        file.seek(-PAGE_SIZE, os.SEEK_END)
        file.write(b"\xff" * PAGE_SIZE)
    assert repair(killed)
    shutil.copy(killed / FILE_NAME, data)
    server.start()
    assert game.view()["version"] == 1


def games_in_copy(folder):
    if not (folder / COPY_NAME).exists():
        return None
    with closing(sqlite3.connect(folder / COPY_NAME)) as db:
        return db.execute("SELECT count(*) FROM games").fetchone()[0]


def test_the_copy_is_made_at_the_start_and_follows_changes(server, client, monkeypatch):
    data = server.settings.data
    eventually(lambda: games_in_copy(data) == 0)
    monkeypatch.setattr(recent_copy, "COPY_SECONDS", 0.01)
    server.restart()
    for count in 1, 2:
        client.create("Ann", "Bo")
        eventually(lambda count=count: games_in_copy(data) == count)


@pytest.mark.parametrize("table", ["games", "members_by_game"])
def test_a_damaged_database_never_replaces_a_good_copy(filled, tmp_path, caplog, table):
    folder = shutil.copytree(filled[0], tmp_path / "data")
    good = (folder / COPY_NAME).read_bytes()
    damage(folder / FILE_NAME, table)
    Database(folder).close()
    assert {file.name for file in folder.iterdir()} == {FILE_NAME, COPY_NAME}
    assert (folder / COPY_NAME).read_bytes() == good
    assert "could not be updated" in caplog.text
