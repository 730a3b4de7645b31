"""What a release has stored must open in every later one."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from collecting_dominoes import DominoError
from collecting_dominoes.app.rooms import stored
from collecting_dominoes.app.sheets.stored import decode, encode
from collecting_dominoes.app.store import SavedGame
from collecting_dominoes.match import read_record, write_record
from collecting_dominoes.server.guard import COOKIE
from collecting_dominoes.server.storage.database import FILE_NAME
from collecting_dominoes.server.storage.migrations import MIGRATIONS, migrate
from tests.support.api import RemoteGame, refused
from tests.support.games import DATA
from tests.support.sheets import RemoteSheet

HOST, TEACHER, PUPIL = (digit * 64 for digit in "136")


def sample(name):
    return (DATA / "formats" / name).read_text("utf-8")


def restart_on(server, script):
    server.stop()
    (server.settings.data / FILE_NAME).unlink()
    with closing(sqlite3.connect(server.settings.data / FILE_NAME)) as db:
        db.executescript(script)
    server.start()


@pytest.mark.parametrize(
    ("version", "name"), [(1, ""), (2, "Zoë"), (3, "Zoë"), (4, "Zoë"), (5, "Zoë")]
)
def test_a_stored_database_opens_whole_and_its_seats_still_work(server, client, version, name):
    restart_on(server, sample(f"database-{version}.sql"))
    client.cookies.set(COOKIE, HOST)

    playing, finished = client.get("/api/games").json()
    assert client.get(f"/api/games/{finished['id']}").json()["totals"] == [162, 137]
    game = RemoteGame(client, **client.get(f"/api/games/{playing['id']}/tokens").json())
    assert game.act(0, "keep").json()["hand"] == ["0-0", "1-0", "1-1", "3-0"]
    (sheet,) = client.get("/api/sheets").json()
    assert client.get(f"/api/sheets/{sheet['id']}").json()["totals"] == [-3, -2]
    assert client.get("/api/players").json()["players"][0]["name"] == name


def test_version_2_keeps_a_table_a_moved_seat_a_challenge_and_a_match(server, client):
    restart_on(server, sample("database-2.sql"))
    client.cookies.set(COOKIE, TEACHER)
    (table,) = client.get("/api/tables").json()
    assert (table["name"], table["earlier"][0]["totals"]) == ("Table 1", [-70, -70])

    client.cookies.set(COOKIE, PUPIL)
    games = client.get("/api/games").json()
    match, challenge, moved = (client.get(f"/api/games/{game['id']}").json() for game in games)
    assert (match["stop"], match["player"]) == ("meadow-10", "first")
    assert challenge["challenger"]["name"] == "Ann"
    assert (moved["id"], moved["held"]) == (table["id"], [1])


@pytest.mark.parametrize(
    ("damage", "lost"),
    [
        ("", []),
        ("DELETE FROM pages WHERE number = 1", range(26, 51)),
        ("UPDATE pages SET rounds = x'ff00' WHERE number = 0", range(1, 26)),
        ("UPDATE pages SET rounds = replace(rounds, ':57,', ':?,')", [57]),
    ],
)
def test_a_sheet_of_several_pages_keeps_every_round_that_can_be_read(server, client, damage, lost):
    restart_on(server, sample("database-2-long-sheet.sql") + damage)
    client.cookies.set(COOKIE, HOST)
    sheet = RemoteSheet(client, "00000000000000aa")
    view = sheet.view()
    assert (view["revision"], view["players"], view["scoring"]) == (7, ["Zoë", "Bo"], "own")
    assert [[cell and cell["text"] for cell in row] for row in view["rounds"]] == [
        [None, None] if n in lost else [str(n), None if n % 10 else "5-5 5-3"] for n in range(1, 61)
    ]
    assert sheet.round(61, 1, 2).json()["round_count"] == 61


def test_a_sheet_that_cannot_be_read_does_not_stop_the_migration(server, client):
    restart_on(server, sample("database-2.sql") + "UPDATE sheets SET sheet = '[]'")
    client.cookies.set(COOKIE, HOST)
    assert len(client.get("/api/games").json()) == 2
    assert refused(client.get("/api/sheets/0123456789abcdef")) == (503, "sheet_damaged")
    assert client.delete("/api/sheets/0123456789abcdef").status_code == 204


def test_players_and_sheets_of_a_newer_version_are_not_misread(server, client):
    script = sample("database-2.sql").replace('{"version":1,"players"', '{"version":9,"players"')
    restart_on(server, script.replace('{"version":2,"revision"', '{"version":9,"revision"'))
    client.cookies.set(COOKIE, HOST)
    assert refused(client.get("/api/players")) == (503, "players_damaged")
    assert refused(client.get("/api/sheets/0123456789abcdef")) == (503, "sheet_damaged")


def test_the_latest_samples_are_as_they_would_be_written_today():
    """If this fails, a format has changed. It needs a new version and a new sample."""
    with closing(sqlite3.connect(":memory:")) as db, closing(sqlite3.connect(":memory:")) as new:
        db.executescript(sample(f"database-{len(MIGRATIONS)}.sql"))
        migrate(new)
        schema = "SELECT sql FROM sqlite_master ORDER BY name"
        assert db.execute(schema).fetchall() == new.execute(schema).fetchall()
        rows = db.execute(
            "SELECT id, revision, updated, `table`, record, ifnull(rounds, '')"
            " FROM games LEFT JOIN pasts ON game = id"
        )
        games = [SavedGame(*row) for row in rows]
        sheets = [text for (text,) in db.execute("SELECT sheet FROM sheets")]
    assert [encode(decode(text)).sheet for text in sheets] == sheets
    on_site = json.loads(sample("site-store-2.json"))["texts"]
    games += [SavedGame(**json.loads(on_site[key])) for key in on_site if key.startswith("game:")]
    assert [stored.encode(stored.decode(game), game.updated)[0] for game in games] == games


def test_what_version_4_kept_as_deleted_is_put_back(server, client):
    restart_on(server, sample("database-5.sql") + f"UPDATE deletions SET updated = {time.time()}")
    client.cookies.set(COOKIE, HOST)
    (deleted,) = client.get("/api/deleted").json()
    client.post(f"/api/deleted/{deleted['id']}/undo").raise_for_status()
    assert client.get("/api/sheets").json()[0]["totals"] == [4, -2]


def test_a_record_with_an_own_bot_opens_without_the_bot_but_not_as_version_1():
    table = read_record(text := sample("record-2-own-bot.json"))
    assert [seat.has_own_bot for seat in table.seats] == [False, True]
    assert write_record(table, for_people=True) == text
    with pytest.raises(DominoError, match="Collector"):
        read_record(text.replace('"version": 2', '"version": 1'))
