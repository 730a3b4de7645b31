import json
import signal
from dataclasses import replace

import pytest

from collecting_dominoes.learn.challenges.code import write_code
from collecting_dominoes.learn.challenges.kinds import Rival
from collecting_dominoes.learn.challenges.rounds import challenge_from
from collecting_dominoes.match import write_record
from collecting_dominoes.server import own_bots
from tests.support.api import Client, RemoteGame, open_lobby, refused
from tests.support.games import ROOT, keeping, match_of, scored
from tests.support.own_bots import Hung, entry, is_running
from tests.support.servers import eventually, server_process

MINE = replace(entry("Spendthrift"), name="mine")


@pytest.fixture
def offer(server, monkeypatch):
    monkeypatch.chdir(ROOT)
    return lambda *entries: server.restart(own_bots=entries)


def finished(game):
    game.finish_round()
    return eventually(lambda: (view := game.view())["results"] and view)


def test_a_bot_is_offered_and_plays_and_groups_under_its_name(offer, client):
    offer(MINE)
    assert client.get("/api/about").json()["bots"] == ["easy", "medium", "expert", "mine"]
    seat = open_lobby(client, "Ann").send("POST", "/seats", bot="mine").json()["seats"][1]
    assert (seat["name"], seat["picture"], seat["bot"]) == ("mine", "robot", "mine")
    view = finished(client.create("Ann", "mine"))
    assert (view["hand_sizes"][1], view["stood_in_for"]) == (3, [])
    assert view["results"][1]["grouping"]["groups"] == []


def test_a_bot_that_is_not_offered_cannot_be_seated(client):
    seats = [{"name": "Ann"}, {"bot": "mine"}]
    for answer in (
        client.post("/api/games", json={"seats": seats}),
        client.post("/api/lobbies", json={"seats": seats}),
        open_lobby(client, "Ann").send("POST", "/seats", bot="mine"),
    ):
        assert refused(answer)[1] == "no_such_bot"


def test_a_game_goes_on_without_its_bot_and_with_it_again(offer, client, device):
    offer(MINE)
    game = client.create("Ann", "mine")
    offer()
    view = finished(game)
    assert view["stood_in_for"] == [1]
    assert view["hand_sizes"][1] > 3
    assert game.send("GET", "/rounds/1").is_success
    assert game.send("GET", "/rounds/1/challenge/0").is_success
    record, other = game.send("GET", "/record"), device()
    assert (record.json()["version"], record.json()["seats"][1]["bot"]) == (2, "mine")
    other.post("/api/backup", json=client.get("/api/backup").json()["backup"]).raise_for_status()
    other.post("/api/games/import", content=record.content).raise_for_status()
    assert [each["totals"] for each in other.get("/api/games").json()] == [view["totals"]] * 2
    again = game.rematch()
    assert finished(again)["stood_in_for"] == [1]
    offer(MINE)
    view = finished(again.rematch())
    assert (view["hand_sizes"][1], view["stood_in_for"]) == (3, [])


def test_a_grouping_that_a_stop_cut_short_is_made_at_the_next_start(
    offer, client, tmp_path, monkeypatch
):
    hung = Hung(tmp_path, monkeypatch)
    offer(replace(entry("HangsGrouping", seconds=600), name="mine"))
    record = write_record(keeping(match_of("Ann", "mine")))
    game = RemoteGame(client, **client.post("/api/games/import", content=record).json())
    eventually(hung.ids)
    offer(MINE)
    eventually(hung.are_gone)
    assert finished(game)["stood_in_for"] == []


def test_a_bot_that_hangs_holds_up_no_other_game(offer, client, tmp_path, monkeypatch):
    hung = Hung(tmp_path, monkeypatch)
    monkeypatch.setattr(own_bots, "MOST_PROCESSES", 2)
    offer(MINE, replace(entry("Hangs", seconds=600), name="slow"))
    stuck = client.create("Ann", "slow", first=1)
    eventually(hung.ids)
    games = [client.create("Bo", "mine", first=1) for _ in range(2)]
    assert [finished(game)["stood_in_for"] for game in games] == [[], []]
    assert stuck.view()["version"] == 0


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_the_server(tmp_path, monkeypatch, stop):
    hung = Hung(tmp_path, monkeypatch)
    flags = "--bot", f"slow={entry('Hangs').code}", "--bot-seconds", "600"
    with server_process(tmp_path, *flags, cwd=ROOT) as (process, url), Client(url) as client:
        client.create("Ann", "slow", first=1)
        assert all(map(is_running, eventually(hung.ids)))
        process.send_signal(stop)
        process.wait(30)
        eventually(hung.are_gone)
        assert "Traceback" not in process.stderr.read()


@pytest.mark.parametrize("name", ["planted:Mine", "planted"])
def test_no_request_record_backup_or_link_imports_anything(
    offer, client, device, tmp_path, monkeypatch, name
):
    offer(MINE)
    (tmp_path / "planted.py").write_text("open('imported', 'w').close()")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    request = client.post("/api/games", json={"seats": [{}, {"bot": name}]})
    assert refused(request)[1] == "no_such_bot"

    match = scored(match_of("Ann", "easy", rounds=2).with_help(0))
    client.post("/api/games/import", content=write_record(match)).raise_for_status()
    backup = json.dumps(client.get("/api/backup").json()["backup"])
    assert '"easy"' in backup
    other, named = device(), json.dumps(name)
    other.post("/api/backup", content=backup.replace('"easy"', named))
    other.post("/api/games/import", content=write_record(match).replace('"easy"', named))
    games = other.get("/api/games").json()
    assert len(games) == (0 if ":" in name else 2)
    for each in games:
        game = RemoteGame(other, **other.get(f"/api/games/{each['id']}/tokens").json())
        game.send("POST", "/rounds", version=game.view()["version"]).raise_for_status()
        assert game.waiting_for_a_person()["stood_in_for"] == [1]

    link = write_code(replace(challenge_from(match, 1, 0), rivals=(Rival(name),)))
    assert client.post("/api/challenges/games", json={"code": link}).is_client_error
    assert not (tmp_path / "imported").exists()
